from voice_games.cli import main

main()
