from games.cli import main

main()
