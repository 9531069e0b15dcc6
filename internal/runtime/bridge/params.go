package bridge

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

type paramsValue struct {
	*binding
	all, listed []*optionValue
}

func (v *paramsValue) options() []*optionValue { return v.all }

// paramBlockNote holds the list of names among the annotations of --param, where a template finds it.
const paramBlockNote = "paramcat_params"

func (v *paramsValue) block() string {
	var rows []row
	for _, o := range v.listed {
		rows = append(rows, row{"  " + o.spelling.Text, o.info.description()})
	}
	if rows == nil {
		return ""
	}
	return "\n\n" + v.say(sayHeading) + "\n" + strings.TrimRight(columns(rows), " \n")
}

func (b *binding) addParam(cmd *cobra.Command, flags *pflag.FlagSet, v *optionValue) {
	if flags.Lookup("param") == nil {
		params := &paramsValue{binding: b}
		flags.Var(params, "param", b.say(saySetParameter))
		complete(cmd, "param", params.complete)
	}
	if params, isOurs := flags.Lookup("param").Value.(*paramsValue); isOurs {
		params.all = append(params.all, v)
		if !v.info.Hidden {
			params.listed = append(params.listed, v)
		}
	}
}

func (v *paramsValue) Set(setting string) error {
	_, err := v.Parse([]string{"--param", setting})
	return err
}

func (v *paramsValue) String() string { return "" }

func (v *paramsValue) Type() string { return "name=value" }

// GetSlice tells cobra that the flag may be repeated.
func (v *paramsValue) GetSlice() []string { return nil }

// complete offers the names, and after "name=" the choices.
func (v *paramsValue) complete(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var offers []cobra.Completion
	hasName := strings.Contains(typed, "=")
	for _, o := range v.listed {
		values := o.info.Choices
		if !hasName {
			values = []string{""}
		} else if o.info.Bool {
			values = []string{"true", "false"}
		}
		for _, value := range values {
			if setting := o.spelling.Text + "=" + value; strings.HasPrefix(setting, typed) {
				offers = append(offers, cobra.CompletionWithDesc(setting, o.info.Help))
			}
		}
	}
	if hasName {
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
	return offers, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}
