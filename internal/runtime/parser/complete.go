//paramcat:only completion

package parser

import (
	"errors"
	"io"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/escape"
)

// After completionFlag, a shell's script passes the words up to the cursor. The answer has a line
// "WORD\tHELP" for each offer. With no offers, it may be "\tfiles\tPREFIX" or "\tfolders\tPREFIX".
const completionFlag = "--__complete"

// Offer gives a shell the values of an option or an operand, such as the names of remotes.
// The function is told what has been typed of the value, and need not filter by it.
func Offer(option Option, values func(start string) []string) Hook {
	return func(h *host) { h.offerers = append(h.offerers, offerer{option, values}) }
}

type offerer struct {
	option Option
	values func(string) []string
}

// WriteCompletionScript writes the one for "bash", "zsh", "fish" or "powershell".
func WriteCompletionScript(w io.Writer, shell string) error {
	for _, script := range completionScripts {
		if script.shell == shell {
			_, err := io.WriteString(w, script.text)
			return err
		}
	}
	return errors.New("there is no completion script for " + shortened(shell))
}

type completionScript struct{ shell, text string }

type completion struct {
	scope
	host    *host
	locales chain
	word    string
	offers  []byte
}

// complete passes over mistakes, and then looks at the step that took the last word.
func (t *table) complete(words []string, h *host) string {
	if len(words) == 0 {
		return ""
	}
	s := Scanner{in: t.In(root), args: words}
	start := s
	for s.hasMore() {
		if s.letters == "" && s.pending == nil {
			start = s
		}
		s.setting = setting{}
		s.err = nil
		if s.err = s.step(); s.err != nil {
			s.in = start.in // a request for help has looked ahead
		}
	}
	c := completion{scope: start.in, host: h, locales: t.Chain(h.language), word: words[len(words)-1]}
	otherwise := c.offerFor(&start, &s)
	return orElse(string(c.offers), otherwise)
}

// offerFor takes the scanner before and after the last word's step. It returns the answer for no offers.
func (c *completion) offerFor(start, end *Scanner) (otherwise string) {
	found, text := end.setting.spelling, end.Value
	if end.err != nil {
		found, text = end.err.spelling, end.err.Value
	}
	isAlone := len(start.args) == 1
	isOption := isAlone && strings.HasPrefix(c.word, "-") && !start.isPastOptions
	if isAlone && !isOption && start.operands == 0 && !start.AfterDashes {
		c.offerCommands()
	}
	name, isJoined := strings.CutPrefix(c.word, "--param=")
	prefix, isAtEnd := strings.CutSuffix(c.word, text)
	switch {
	case c.HasParams && (isJoined && isOption || !isAlone && start.args[0] == "--param") && !strings.Contains(name, "="):
		c.offerSpellings(strings.TrimSuffix(c.word, name), "=", func(s *spelling) bool { return s.Form == paramForm })
	case found != nil && found.Form != bareForm && isAtEnd && (text != "" || c.word == "" || strings.HasSuffix(c.word, "=") || found.Form >= joinedForm):
		return c.offerValues(found.Option, prefix)
	case isOption:
		c.offerOptions()
	case isAlone && start.operands < c.node().MaxOperands:
		return c.offerValues(Operand, "")
	}
	return ""
}

func (c *completion) offer(word, help string) {
	if strings.HasPrefix(word, c.word) {
		c.offers = append(c.offers, escape.Controls(word)+"\t"+help+"\n"...)
	}
}

func (c *completion) helpIn(row Option) string {
	_, help, _ := c.locales.Row(row)
	return help.Chars
}

func (c *completion) offerCommands() {
	for _, s := range c.node().Commands.Spellings {
		if !s.Alias {
			c.offer(s.Text, c.helpIn(s.Row))
		}
	}
	if c.node().Commands.Spellings != nil && c.node().Commands.Find("help") == nil {
		c.offer("help", "")
	}
}

func (c *completion) offerSpellings(prefix, suffix string, takes func(*spelling) bool) {
	for _, text := range c.suggestible(takes) {
		c.offer(prefix+text+suffix, c.helpIn(c.Find(text).Row))
	}
}

func (c *completion) offerOptions() {
	secondDash := ""
	if c.GoFlag && strings.HasPrefix(c.word, "--") {
		secondDash = "-"
	}
	c.offerSpellings(secondDash, "", func(s *spelling) bool { return s.Text[0] == '-' && s.Text != digitsFlag })
	//paramcat:only params
	if c.spellingsThat(func(s *spelling) bool { return s.Form == paramForm }) != nil {
		c.offer("--param", c.locales.phrase(saySetParameter))
	}
}

// offerValues lets the program's own take the place of those that its kind has.
func (c *completion) offerValues(id Option, prefix string) (otherwise string) {
	values, paths := c.valuesOf(id)
	for _, o := range c.host.offerers {
		if o.option == id {
			values = o.values(c.word[len(prefix):])
			paths = ""
		}
	}
	for _, value := range values {
		c.offer(prefix+value, "")
	}
	if paths == "" {
		return ""
	}
	return "\t" + paths + "\t" + escape.Controls(prefix) + "\n"
}

func (t *table) valuesOf(id Option) (values []string, paths string) {
	switch {
	case id != Operand && t.Options[id].TakesFolder:
		return nil, "folders"
	case id == Operand || t.Options[id].Kind.isText:
		return nil, "files"
	case t.Options[id].Kind.name == BoolOption:
		return []string{"true", "false"}, ""
	default:
		return t.Options[id].Choices, ""
	}
}
