# Prints what an interactive zsh lists for a line. Its keys are ones that the terminal's driver leaves alone.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "PS1=; stty cols 300 rows 100; fpath=(\$PWD/completion \$fpath); autoload compinit; compinit -u -D;" \
    "setopt no_always_last_prompt; bindkey '^B' list-choices '^K' kill-whole-line; print RE''ADY"
zpty -r shell output '*READY*'
zpty -w shell "$1"$'\C-b\C-k'"print DO''NE"
zpty -r shell output '*DONE*'
zpty -d shell
print -r -- "${output#*$'\n'}"
