package main

import (
	"fmt"
	"os"

	"github.com/paramcat/paramcat/optimizer/interp"
	"github.com/paramcat/paramcat/optimizer/params"
	"github.com/paramcat/paramcat/optimizer/profile"
)

func run(p params.RunParams) error {
	program, _, err := readProgram(p.File)
	if err != nil {
		return err
	}
	var recorded func() []byte
	if p.ProfileOut != "" {
		recorded = profile.Record(program)
	}
	var machine interp.Machine
	if err := machine.Run(program, p.Arg, os.Stdout); err != nil {
		return err
	}
	if p.Count {
		fmt.Fprintf(os.Stderr, "total_dyn_inst: %d\n", machine.Executed) // the line that Bril's tools look for
	}
	if recorded == nil {
		return nil
	}
	return profile.Save(p.ProfileOut, recorded())
}
