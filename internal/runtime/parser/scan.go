package parser

import "strings"

// parse applies the options in args, and returns the other arguments. It checks
// them all first, so that a failure changes nothing.
func (t *table) parse(p *Params, args []string) ([]string, error) {
	s := scanner{table: *t, args: args}
	settings := make([]setting, 0, 12) // most command lines need no more
	for s.hasMore() {
		if err := s.next(); err != nil {
			return nil, err
		}
		if s.setting.spelling != nil {
			settings = append(settings, s.setting)
		}
	}
	//paramcat:only operands
	if err := s.checkEnd(); err != nil {
		return nil, err
	}
	for i := range settings {
		t.apply(p, &settings[i], SetByCommandLine)
	}
	//paramcat:only commands
	p.Command = s.Command
	//paramcat:only presets|lists
	t.settle(p)
	return s.rest, nil
}

// A scanner reads a command line, one setting at a time.
type scanner struct {
	table
	args []string
	// letters is what is left of a cluster of short options.
	letters string
	rest    []string
	// setting is what the last step found. It has no spelling if that was no option.
	setting setting

	// pending is what is left of a shortcut.
	pending *spelling

	// wantsHelp says that "help" has stood for a command.
	wantsHelp bool
}

func (s *scanner) hasMore() bool {
	//paramcat:only bundles
	if s.pending != nil {
		return true
	}
	return len(s.args) > 0 || s.letters != ""
}

func (s *scanner) take() string {
	arg := s.args[0]
	s.args = s.args[1:]
	return arg
}

func (s *scanner) next() *Error {
	s.setting.spelling = nil
	//paramcat:only bundles
	if s.pending != nil {
		return s.bare(s.pending)
	}
	if s.letters != "" {
		return s.nextLetter()
	}
	switch arg := s.take(); {
	case arg == "--":
		//paramcat:only shared
		if s.Program == "" { // the rest is for another parser
			s.rest = append(s.rest, arg)
		}
		s.endOptions()
		return nil
	case len(arg) < 2 || arg[0] != '-':
		return s.operand(arg)
	//paramcat:only go-flag
	case s.GoFlag && arg[1] == '-':
		return s.long(arg[1:])
	//paramcat:only go-flag
	case s.GoFlag:
		return s.long(arg)
	case arg[1] == '-':
		return s.long(arg)
	default:
		return s.oneDash(arg)
	}
}

func (s *scanner) operand(arg string) *Error {
	//paramcat:only commands
	if s.expectsCommand(arg) {
		return s.enterCommand(arg)
	}
	s.rest = append(s.rest, arg)
	//paramcat:only options-first
	if s.OptionsFirst {
		s.endOptions()
	}
	return nil
}

func (s *scanner) endOptions() {
	s.rest = append(s.rest, s.args...)
	s.args = nil
}

func (s *scanner) long(arg string) *Error {
	name, text, hasValue := strings.Cut(arg, "=")
	//paramcat:only params
	if name == "--param" && s.HasParams {
		if !hasValue && len(s.args) > 0 {
			text = s.take()
		}
		return s.readNamed(&s.setting, text, ParamSpelling)
	}
	switch found := s.find(name); {
	//paramcat:only abbreviations
	case found == nil && s.Abbreviations:
		return s.abbreviated(arg, name)
	case found == nil:
		return s.unknown(arg)
	case hasValue && found.Form == BareSpelling:
		return s.refuse(UnwantedValue, found, name, text)
	case hasValue:
		return s.value(found, text)
	case found.Form == LongSpelling:
		return s.separateValue(found)
	default:
		return s.bare(found)
	}
}

// bare takes a spelling that has no value written.
func (s *scanner) bare(found *spelling) *Error {
	err := s.value(found, found.Implies)
	//paramcat:only counts
	s.setting.isUse = found.Counts
	//paramcat:only bundles
	s.pending = found.Next
	return err
}

func (s *scanner) separateValue(found *spelling) *Error {
	if len(s.args) == 0 {
		return s.refuse(MissingValue, found, found.Text, "")
	}
	return s.value(found, s.take())
}

func (s *scanner) value(found *spelling, text string) *Error {
	if found.Option == helpOption {
		return s.helpRequest(found.Text, text)
	}
	//paramcat:only version
	if found.Option == versionOption {
		return s.refuse(VersionWanted, nil, found.Text, *s.Version)
	}
	return s.read(&s.setting, found, found.Text, text)
}

func (s *scanner) oneDash(arg string) *Error {
	//paramcat:only words
	if found := s.findWord(arg); found != nil {
		return s.word(found, arg[len(found.Text):])
	}
	if !s.isCluster(arg) {
		return s.unknown(arg)
	}
	s.letters = arg[1:]
	return s.nextLetter()
}

func (s *scanner) short(letter byte) *spelling { return s.find(string([]byte{'-', letter})) }

// isCluster reports whether every letter is an option, up to one that takes the rest as its value.
func (s *scanner) isCluster(arg string) bool {
	for i := 1; i < len(arg); i++ {
		found := s.short(arg[i])
		if found == nil {
			return false
		}
		if found.Form != BareSpelling {
			break
		}
	}
	//paramcat:only words
	if s.resemblesWord(arg) {
		return false
	}
	return true
}

func (s *scanner) nextLetter() *Error {
	found := s.short(s.letters[0])
	joined := s.letters[1:]
	s.letters = ""
	switch {
	case found.Form == BareSpelling:
		s.letters = joined
		return s.bare(found)
	//paramcat:only words
	case found.Form != ShortSpelling:
		return s.word(found, joined)
	case joined == "":
		return s.separateValue(found)
	default:
		return s.value(found, joined)
	}
}
