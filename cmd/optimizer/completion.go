package main

import (
	"embed"
	"os"

	"github.com/paramcat/paramcat/optimizer/params"
)

//go:embed all:completion
var scripts embed.FS

var scriptNames = map[params.Command]string{
	params.CommandCompletionBash:       "optimizer.bash",
	params.CommandCompletionFish:       "optimizer.fish",
	params.CommandCompletionPowershell: "optimizer.ps1",
	params.CommandCompletionZsh:        "_optimizer",
}

func writeCompletion(shell params.Command) error {
	script, err := scripts.ReadFile("completion/" + scriptNames[shell])
	if err != nil {
		return err
	}
	_, err = os.Stdout.Write(script)
	return err
}
