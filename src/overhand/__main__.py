from overhand.cli import main

main()
