from wordworth.cli.main import main

main()
