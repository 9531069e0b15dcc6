source completion/pick.fish
complete --do-complete $argv[1]
