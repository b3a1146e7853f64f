"""Each device's searches, in the order of their results."""

from collections.abc import Callable, Iterator

from wordworth.crosswords.cryptic import carriers, devices, homophones, jumbles
from wordworth.crosswords.cryptic.answers import Target

# Those that compose phrases are last, so that the others have answered before time can run out.
SEARCHES: dict[str, list[Callable[[Target], Iterator[devices.WordPlay]]]] = {
    "charade": [devices.charades],
    "container": [devices.containers],
    "reversal": [devices.reversals],
    "deletion": [devices.deletions],
    "homophone": [homophones.homophones],
    "hidden": [carriers.hidden_phrases],
    "alternate": [devices.alternate_entries, carriers.alternate_phrases],
    "anagram": [devices.anagram_entries, jumbles.anagram_phrases],
}
