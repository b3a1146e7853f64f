"""What a word means, which lists have it, and its hooks."""

import re
from collections.abc import Iterator

from wordworth.api.answers import Answer, Command
from wordworth.api.inputs.loading import lexicon_for, sources_for, speller_for
from wordworth.api.inputs.meaning import language_with, unknown_word
from wordworth.api.library.public import public
from wordworth.api.options import validators
from wordworth.api.options.declaring import argument
from wordworth.api.options.shared import ListOptions
from wordworth.errors import quote, refusal
from wordworth.indexing.index import PUNCTUATED
from wordworth.indexing.lexicon import Lexicon
from wordworth.language.language import Language, language_of
from wordworth.language.meanings import Synset, as_key
from wordworth.language.sounds import printed
from wordworth.messages import Message, named
from wordworth.records import Results
from wordworth.results import Definition, Sense
from wordworth.search.hooks import hooks
from wordworth.wordlists.builtin import BUILT_IN_LISTS
from wordworth.wordlists.sources import ListSource

HOOK_LIST = "game"


class DefineOptions(ListOptions):
    text = argument(validators.short_text, "the word or phrase")
    wordlist = ListOptions.wordlist.saying(
        f"the list that allows the word or not, and gives its hooks (default {HOOK_LIST})"
    )
    no_filter = ListOptions.no_filter.saying(
        "show slurs, obscenities, and senses about sex, drugs or torture"
    )


def _marked(synset: Synset, word: str, language: Language) -> str:
    """Return a definition, with a warning if the filter would hide it as offensive."""
    if synset.label == "slur":
        return f"(offensive slur) {synset.definition}"
    is_offensive = synset.label in ("obscene", "demeaning") or word.lower() in language.offensive
    return f"(offensive) {synset.definition}" if is_offensive else synset.definition


def _senses(word: str, language: Language, filtered: bool) -> Iterator[Sense]:
    meanings = language.meanings
    own = meanings.senses(meanings.number_of(word))
    for number, base_key in dict([*own, *meanings.of_form(word), *own]).items():
        if synset := meanings.synset(number, filtered=filtered):
            key = meanings.keys[base_key]
            # A sense whose own word the filter hides is hidden with it.
            if spelled := [one for one in synset.words if as_key(one) == key]:
                others = (one for one in synset.words if as_key(one) != key)
                yield Sense(
                    base=spelled[0],
                    part_of_speech=synset.part_of_speech,
                    definition=_marked(synset, spelled[0], language),
                    synonyms=tuple(others),
                )


def _own_senses(word: str, sources: list[ListSource]) -> Iterator[Sense]:
    for source in sources:
        if source.content is not None:
            from wordworth.wordlists.glossaries import definitions_in

            for part, definition in definitions_in(source, word):
                yield Sense(base=word, part_of_speech=part, definition=definition, synonyms=())


def _has(lexicon: Lexicon, word: str) -> bool:
    """Say whether a list has a word by its spelling, so that "she'll" is not "shell"."""

    def plain(spelling: str) -> str:
        return as_key(spelling).replace("-", " ")

    ranks = lexicon.ranks_of(lexicon.speller.encode(word))
    return plain(word) in map(plain, lexicon.index.spellings(ranks))


def _why_unknown(word: str, language: Language, filtered: bool) -> Message:
    if filtered and (as_key(word) in language.offensive or any(_senses(word, language, False))):
        cause = f"the filter hides {quote(word)}"
        return Message("filtered", cause, f"{named('no_filter')} shows it", word=word)
    remedy = f"only {language.name} words are defined"
    return unknown_word(word, language, f"{quote(word)} is not known", remedy)


def _why_undefined(word: str, language: Language) -> Message:
    if any(_senses(word, language, False)):
        cause = f"the filter hides what {quote(word)} means"
        return Message("filtered_senses", cause, f"{named('no_filter')} shows it", word=word)
    cause = f"{quote(word)} is a word, but no definition of it is known"
    return Message("no_definition", cause, word=word)


def _pronunciations(word: str, language: Language, notes: list[Message]) -> list[str]:
    if language.sounds.is_derived(word):
        cause = "the pronunciation is that of its base, with the regular ending"
        notes.append(Message("derived_pronunciation", cause, word=word))
    return list(dict.fromkeys(map(printed, language.sounds.of(word))))


@public({"wordlist": HOOK_LIST})
def define(options: DefineOptions) -> Results[Definition]:
    """Return an English word's one definition; or none, with near spellings in the notes."""
    typed = " ".join(options.text.split())
    if not any(map(str.isalpha, typed)):
        raise refusal(
            "no_letters",
            f"{quote(typed)} has no letters",
            "give a word or a phrase",
            option="text",
            text=typed,
        )
    notes: list[Message] = []
    speller, filtered = speller_for(options), not options.no_filter
    sources = sources_for(options, HOOK_LIST)
    lexicon = lexicon_for(
        options, speller, notes, hidden=PUNCTUATED, sources=sources, purpose="verdict"
    )
    # A word may come with the marks of the sentence that it was copied from.
    word, lists = re.sub(r"^\W+|\W+$", "", typed), tuple[str, ...]()
    said = list[str]()
    senses, allowed = tuple(_own_senses(word, sources)), _has(lexicon, word)
    if senses:
        notes = [note for note in notes if note.code != "skipped_definitions"]
    if not senses or language_of(lexicon).has("meanings"):
        language = language_with("meanings", lexicon, "wordlist")
        word = typed if any(_senses(typed, language, filtered)) else word
        senses += tuple(_senses(word, language, filtered))
        shipped = (language.shipped_list(name, hidden=0) for name in BUILT_IN_LISTS)
        lists = tuple(one.name for one in shipped if _has(one, word))
        if not senses and not lists and not allowed:
            notes.append(_why_unknown(word, language, filtered))
            return Results(wordlist=lexicon.name, notes=notes)
        if not senses:
            notes.append(_why_undefined(word, language))
        said = _pronunciations(word, language, notes) if language.has("sounds") else []
    front, back = map(speller.split, hooks(speller.encode(word), lexicon))
    found = Definition(
        text=word,
        senses=senses,
        lists=lists,
        front_hooks=front,
        back_hooks=back,
        allowed=allowed,
        pronunciations=tuple(said),
    )
    return Results([found], wordlist=lexicon.name, notes=notes)


COMMAND = Command(DefineOptions, lambda options: Answer(define(options)))
