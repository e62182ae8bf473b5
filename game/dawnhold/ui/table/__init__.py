"""What every game's table is built from.

base.py plays actions and shows them through playback.py. table.py makes a scene of that, and
board_table.py adds a board. mode.py is where a tutorial or a replay steps in, and parts.py has
the widgets that every table shows.
"""
