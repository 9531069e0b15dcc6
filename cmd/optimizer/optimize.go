package main

import (
	"fmt"
	"os"

	"github.com/paramcat/paramcat/optimizer"
	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/input"
	"github.com/paramcat/paramcat/optimizer/ir"
	"github.com/paramcat/paramcat/optimizer/params"
	"github.com/paramcat/paramcat/optimizer/profile"
)

func optimize(path string, p *params.Params, lang params.Language) error {
	program, isJSON, err := readProgram(path)
	if err != nil {
		return err
	}
	if p.Profile != "" {
		source, err := input.Read(p.Profile)
		if err != nil {
			return err
		}
		if err := profile.Apply(source, program); err != nil {
			return err
		}
	}
	report := optimizer.Optimize(program, *p)
	if p.TimeReport {
		fmt.Fprint(os.Stderr, report.Text(lang))
	}
	syntax := program.Syntax()
	syntax.JSON = isJSON
	_, err = fmt.Print(syntax.String())
	return err
}

func readProgram(path string) (program *ir.Program, isJSON bool, err error) {
	source, err := input.Read(path)
	if err != nil {
		return nil, false, err
	}
	syntax, err := bril.Parse(source)
	if err != nil {
		return nil, false, err
	}
	program, err = ir.Build(source, syntax)
	return program, syntax.JSON, err
}
