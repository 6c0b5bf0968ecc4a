"""The class page's long work, which other processes do. A file comes inside the answer, so that its report can too."""

import base64
from dataclasses import replace

from generator.build.result import Result
from generator.diagnostics import Problem
from generator.options import Choices
from generator.project.class_prints import everyones_cards, everyones_feedback
from generator.project.decks import Project
from generator.web.hints import editor_hint, editor_message
from generator.web.problem_views import assignment_view, problem_view
from generator.web.views import Json


def cards(project: Project, choices: Choices) -> Json:
    def words(result: Result, problem: Problem) -> str:
        if project.assignment and problem.file == str(project.assignment):
            return str(assignment_view(result.deck, problem, result.verdicts)["message"])
        return str(problem_view(result.deck, problem)["message"])

    made = everyones_cards(project, choices, words)
    return {
        "base64": base64.b64encode(made.zip).decode(),
        "sheets": made.sheets,
        "printed": [result.deck.location.name for result in made.printed],
        "left_out": [each._asdict() for each in made.left_out],
    }


def feedback(project: Project, choices: Choices) -> Json:
    """Worded for students who work in the editor, and have no commands."""

    def reword(problem: Problem) -> Problem:
        return replace(problem, message=editor_message(problem.message), hint=editor_hint(problem.hint))

    return {"base64": base64.b64encode(everyones_feedback(project, choices, reword)).decode()}
