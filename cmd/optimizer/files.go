package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/textfile"
	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/ir"
)

const programLimit textfile.Limit = 64

// readProgram reads standard input for the path "-".
func readProgram(cmd *cobra.Command, path string) (program *ir.Program, isJSON bool, err error) {
	source := &diag.Source{Name: path}
	if path == "-" {
		source.Name = "<stdin>"
		source.Text, err = textfile.ReadFrom(source.Name, cmd.InOrStdin(), programLimit)
	} else {
		source.Text, err = textfile.Read(path, programLimit)
	}
	if err != nil {
		return nil, false, err
	}
	source.Text = textfile.Clean(source.Text)
	syntax, err := bril.Parse(source)
	if err != nil {
		return nil, false, err
	}
	program, err = ir.Build(source, syntax)
	return program, syntax.JSON, err
}

// ifGiven hands over the file that an option names, if it names one.
func ifGiven(path string, limit textfile.Limit, use func(*diag.Source) error) error {
	if path == "" {
		return nil
	}
	text, err := textfile.ReadClean(path, limit)
	if err != nil {
		return err
	}
	return use(&diag.Source{Name: path, Text: text})
}
