"""The words that a sheet may use: the teacher's own, a topic's, a category's or a list's."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordworth.api.inputs.loading import lexicon_for
from wordworth.api.options.declaring import blaming
from wordworth.api.sheets.options import WorksheetOptions
from wordworth.errors import InputError, quote, refusal
from wordworth.indexing.index import PUNCTUATED
from wordworth.language.language import (
    Language,
    default_language,
    language_of,
    language_of_alphabet,
)
from wordworth.language.topics import Clued, WrittenTopic
from wordworth.letters.speller import Speller
from wordworth.messages import Message, named
from wordworth.worksheets import choosing, topics

if TYPE_CHECKING:
    from wordworth.worksheets.own_list.reader import OwnList

_ENOUGH_KINDS = 20  # for a sheet; with fewer among the children's words, a set gives its own


class Pool(NamedTuple):
    words: list[Clued]
    title: str = ""
    own: "OwnList | None" = None  # the teacher's list, as it was read
    is_general: bool = False  # a whole list for children, so that short words are enough

    @property
    def is_own(self) -> bool:
        return self.own is not None


def _own(options: WorksheetOptions, speller: Speller, notes: list[Message]) -> Pool:
    from wordworth.worksheets.own_list.fitness import require_fit
    from wordworth.worksheets.own_list.source import account_of, saved_list, typed_list

    with blaming("text" if options.file is None else "file"):
        if options.file is None:
            own = typed_list(options.text, options.column, notes)
        else:
            own = saved_list(os.fspath(options.file), options.column, options.encoding, notes)
        if options.kind not in (None, "sums"):
            require_fit(own.entries, speller)
    notes += account_of(own)
    return Pool([Clued(entry.word, entry.clue) for entry in own.entries], own.title, own)


def _of_topic(topic: WrittenTopic, language: Language, notes: list[Message]) -> Pool:
    title = topics.title_of(topic, language)
    notes.append(Message("topic", f"the words are from the topic {quote(title)}", topic=topic.name))
    return Pool(list(topic.words), title)


def _no_topic(option: str, text: str, near: list[str]) -> InputError:
    remedy = f"choose {' or '.join(near)}" if near else "choose one of the topics"
    return refusal(
        "no_topic",
        f"there is no topic {quote(text)}",
        remedy,
        "or give your own words, one on each line",
        option=option,
        near=near,
    )


class _Drawing:
    def __init__(
        self, options: WorksheetOptions, language: Language, speller: Speller, notes: list[Message]
    ) -> None:
        self._options, self._language, self._speller, self._notes = (
            options,
            language,
            speller,
            notes,
        )
        # A language's whole list is no list for children, though it may be named for its language.
        self._is_ours = not options.wordlist or options.wordlist == (language.code,)

    def _of_a_language(self) -> Pool:
        language, options = self._language, self._options
        option = "about" if options.about is not None else "kind_of"
        if (name := getattr(options, option)) is None:
            written = {one.word: one for topic in language.topics for one in topic.words}
            everyday = [] if options.kind == "crossword" else language.everyday_words
            return Pool(
                [*written.values(), *(Clued(one) for one in everyday if one not in written)]
            )
        if topic := topics.topic_named(language, name):
            return _of_topic(topic, language, self._notes)
        every = [topics.title_of(one, language) for one in language.topics]
        raise _no_topic(option, name, topics.related_topics(language, name) or every)

    def _note_other_language(self, listed: Language) -> None:
        if listed is default_language() and (lettered := language_of_alphabet(self._speller)):
            cause = f"the words are {listed.name}, though the alphabet is {lettered.code}"
            remedy = f"for its own, set {named('language')} to {lettered.code}"
            remedies = [remedy] if lettered.is_known else []
            self._notes.append(Message("other_language", cause, *remedies, language=lettered.code))

    def pool(self) -> Pool:
        options, language, notes = self._options, self._language, self._notes
        if self._is_ours and language.topics and not language.ships_lists:
            return self._of_a_language()
        usual = language.list_for("sheet")
        self._lexicon = lexicon_for(options, self._speller, notes, hidden=PUNCTUATED, default=usual)
        self._note_other_language(language_of(self._lexicon))
        if options.kind_of is not None:
            return self._on_theme(self._kinds(options.kind_of))
        if self._is_ours and options.about is not None:
            return self._theme(options.about)
        is_puzzle = options.kind not in (None, "sums")
        if self._is_ours and language.topics and is_puzzle:
            return Pool(
                list({one.word: one for topic in language.topics for one in topic.words}.values())
            )
        listed = list(map(Clued, choosing.fit_for_class(self._lexicon)))
        return self._on_theme(Pool(listed, is_general=self._lexicon.name == usual))

    def _kinds(self, name: str) -> Pool:
        from wordworth.api.inputs.categories import kinds_for
        from wordworth.language.kinds import plain, set_named

        language, options = language_of(self._lexicon), self._options
        topic = topics.topic_named(language, name) if self._is_ours else None
        try:
            kinds = {plain(one): one for one in kinds_for(options, self._lexicon)}
        except InputError:
            if not topic:
                raise
            return _of_topic(topic, language, self._notes)
        written = set_named(language, name)
        if self._is_ours and written and not written.more and not options.any_sense:
            return self._of_set(written.members)
        # The topic of birds has "nest", which is no kind of bird.
        members = tuple(one for one in topic.words if plain(one.word) in kinds) if topic else ()
        if (
            topic
            and len(members) > max(len(topic.words) // 2, (options.limit or 0) - 1)
            and not (options.worth or options.any_sense)
        ):
            return _of_topic(topic._replace(words=members), language, self._notes)
        words = [one for one in choosing.fit_for_class(self._lexicon) if plain(one) in kinds]
        if self._is_ours and written and len(words) < _ENOUGH_KINDS:
            return self._of_set(written.members)
        if not words:
            cause = f"the list {self._lexicon.name} has no kind of {quote(name)}"
            raise refusal("no_kinds", cause, "give a broader word", option="kind_of", word=name)
        return Pool(list(map(Clued, self._one_form_each(words))))

    def _one_form_each(self, words: list[str]) -> list[str]:
        meanings = language_of(self._lexicon).meanings
        return words if self._options.worth else topics.one_form_each(words, meanings)

    def _of_set(self, members: Sequence[str]) -> Pool:
        is_unfit = self._language.is_unfit
        return Pool([Clued(one) for one in members if one.isalpha() and not is_unfit(one.lower())])

    def _theme(self, name: str) -> Pool:
        """Return the words of the topic or the written set that a theme names."""
        from wordworth.language.kinds import set_named

        language = self._language
        if topic := topics.topic_named(language, name):
            return _of_topic(topic, language, self._notes)
        if language.has("meanings") and (written := set_named(language, name)):
            cause = f"the words are from the set {quote(written.names[0])}"
            self._notes.append(Message("topic", cause, topic=written.names[0]))
            return self._of_set(written.members)._replace(title=name[0].upper() + name[1:])
        raise _no_topic("about", name, topics.related_topics(language, name))

    def _on_theme(self, pool: Pool) -> Pool:
        """Return those of some words that belong to the theme, if one was asked for."""
        if (name := self._options.about) is None:
            return pool
        theme = self._theme(name)
        belonging = {one.word.lower(): one for one in theme.words}
        words = [belonging[key] for one in pool.words if (key := one.word.lower()) in belonging]
        if not words:
            cause = f"none of the words to draw from is in the topic {quote(name)}"
            remedy = f"leave out {named('kind_of' if self._options.kind_of else 'wordlist')}"
            raise refusal("no_usable_word", cause, remedy, option="about")
        return Pool(words, theme.title)


def pool_for(
    options: WorksheetOptions, language: Language, speller: Speller, notes: list[Message]
) -> Pool:
    if options.given("text") or options.given("file"):
        return _own(options, speller, notes)
    return _Drawing(options, language, speller, notes).pool()
