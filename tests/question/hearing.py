"""Hearing a question in the language of its letters."""

import re

from divination.language.folder import our_files
from divination.language.words import ASKED_FOLDERS, Words
from divination.question.care import care_for
from divination.question.classifier import classify

WORDS = {lang: Words(lang) for lang in ("en", "ru")}


def words_for(question):
    return WORDS["ru" if re.search("[а-я]", question) else "en"]


def heard(question):
    return classify(question, words_for(question))


def care(question):
    return care_for(question, words_for(question))


def cases(table):
    return [(question, answer) for answer, questions in table.items() for question in questions]


def asked_files(lang):
    return [file for file in our_files()[lang] if file.startswith(ASKED_FOLDERS)]
