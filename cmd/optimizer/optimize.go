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

func optimizeCommand(p *params.Params, operands []string, lang params.Language) error {
	if err := applySettings(p, lang); err != nil {
		return err
	}
	if p.PrintParams {
		_, err := fmt.Print(optimizer.FormatFile(p))
		return err
	}
	return optimize(append(operands, "-")[0], p, lang)
}

func applySettings(p *params.Params, lang params.Language) error {
	if p.ParamsFile == "" {
		return nil
	}
	source, err := input.Read(p.ParamsFile, input.SettingsLimit)
	if err != nil {
		return err
	}
	return optimizer.ApplyFile(p, source, lang)
}

func optimize(path string, p *params.Params, lang params.Language) error {
	program, isJSON, err := readProgram(path)
	if err != nil {
		return err
	}
	if p.Profile != "" {
		if err := profile.Load(p.Profile, program); err != nil {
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
	source, err := input.Read(path, input.ProgramLimit)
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
