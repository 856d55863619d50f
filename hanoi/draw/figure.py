"""One board, as a picture that stands alone."""

from hanoi.digits import decimal
from hanoi.draw.board import draw_board, lay_out
from hanoi.draw.lettering import fitted_label
from hanoi.draw.markup import INK, document
from hanoi.draw.scene import Scene, describe, step_caption
from hanoi.language import Phrase


def figure(scene: Scene, step: int, lang: str = "en", caption: Phrase | None = None, plain: bool = False) -> str:
    """A caption that is given is the whole line; without one, it tells the step and its move."""
    width, height, words = 960, 540, describe(scene, lang)
    if plain:
        drawing = draw_board(scene.plain(), lay_out(scene.plain(), width, height))
        return document(drawing, width, height, Phrase("title").text(lang), words, data_position=scene.letters)
    title = (caption or step_caption(scene.briefly(24), step)).text(lang)
    drawing = draw_board(scene, lay_out(scene, width, height - 40))
    drawing += fitted_label(title, width / 2, height - 28, 24, width - 20, INK)
    return document(drawing, width, height, title, words, data_position=scene.letters, data_step=decimal(step))
