package main

import (
	"fmt"
	"os"

	"github.com/paramcat/paramcat/optimizer/interp"
	"github.com/paramcat/paramcat/optimizer/params"
	"github.com/paramcat/paramcat/optimizer/profile"
)

func run(p *params.Params, path string, args []string) error {
	program, _, err := readProgram(path)
	if err != nil {
		return err
	}
	var machine interp.Machine
	var recorded func() *profile.Profile
	if p.RunProfileOut != "" {
		recorded = profile.Record(program, &machine)
	}
	if err := machine.Run(program, args, os.Stdout); err != nil {
		return err
	}
	if p.RunCount {
		fmt.Fprintf(os.Stderr, "total_dyn_inst: %d\n", machine.Executed) // the line that Bril's tools look for
	}
	if recorded == nil {
		return nil
	}
	return recorded().Save(p.RunProfileOut)
}
