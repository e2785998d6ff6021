"""`games brain`."""

from games.terminal.arguments import new_app

app = new_app()


@app.add("games brain", "pbrain-games")
def brain() -> None:
    """Play five in a row for a Gomocup manager, such as Piskvork. Also named pbrain-games."""
    from games.tictactoe.arena.brain import main

    main()
