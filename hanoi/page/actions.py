"""Every action, by the name that markup gives in `data-act`."""

from hanoi.page import fields, form, jobs, navigation, player
from hanoi.page.action import Action
from hanoi.page.check import actions as check
from hanoi.page.check import files
from hanoi.page.code import debugger
from hanoi.page.export import dialog as export
from hanoi.page.play import actions as play

ACTIONS = {
    value.name: value
    for module in (check, debugger, export, fields, files, form, jobs, navigation, play, player)
    for value in vars(module).values()
    if isinstance(value, Action)
}
