package parser

type handler struct {
	option Option
	take   func(string) error
}

// Parse applies the options in args, and returns the operands. With no DEFPROGRAM,
// it also returns the options that it does not know, and any "--". If it fails, or
// if help is asked for, the error is an [*Error] and nothing changes.
func (p *Params) Parse(args []string) (rest []string, err error) {
	return paramTable.parse(p, args, nil)
}

func (t *table) parse(p *Params, args []string, handlers []handler) (rest []string, err error) {
	s := Scanner{in: t.In(root), args: args}
	settings := make([]setting, 0, 12) // most command lines need no more
	for s.Next() {
		if s.setting.spelling != nil {
			settings = append(settings, s.setting)
		}
		if s.Option == Operand || s.setting.spelling.Form == operandForm {
			rest = append(rest, s.Value)
		}
		if reason := handOver(handlers, s.Option, s.Meaning); reason != nil {
			s.Refuse(reason)
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	for i := range settings {
		t.apply(p, &settings[i], SetByCommandLine)
	}
	t.endStep(p, &s)
	return rest, nil
}

func handOver(handlers []handler, option Option, text string) (reason error) {
	for i := 0; i < len(handlers) && reason == nil; i++ {
		if handlers[i].option == option {
			reason = handlers[i].take(text)
		}
	}
	return reason
}

// Apply stores the step that a scanner is at, and notes the command that has been chosen.
func (p *Params) Apply(s *Scanner) {
	if s.isFound && s.err == nil && s.setting.spelling != nil {
		step := s.setting
		paramTable.apply(p, &step, SetByCommandLine)
	}
	paramTable.endStep(p, s)
}

func (t *table) endStep(p *Params, s *Scanner) {
	p.node = s.in.id
	p.isParsed = true
	//paramcat:only commands
	p.Command = Command(p.node)
	t.settle(p)
}
