"""What every game's table is built from.

table.py plays actions and shows them through timeline.py, with thinking.py for the computer and
going_back.py for undo. mode.py is where a lesson or a replay steps in. parts.py has the widgets
that every table has, and board.py the grid that most do. kit.py is how a game presents itself.
"""
