package mangen

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// untitled stands for the heading of the sections that have none.
var untitled messages.Message

func isUnder(s parser.Passage, heading messages.Message) bool {
	return strings.EqualFold(gen.WithoutColon(s.Heading), heading.English)
}

// continueWith adds the sections whose heading is one that the page has just written.
func (p *page) continueWith(heading messages.Message) {
	for _, s := range p.node.Row.Outro {
		if isUnder(s, heading) {
			p.out.WriteString(".PP\n")
			p.writeProse(s.Text)
		}
	}
}

func (p *page) writeOtherSections(written ...messages.Message) {
	for _, s := range p.node.Row.Outro {
		if s.Heading != "" && !slices.ContainsFunc(written, func(heading messages.Message) bool { return isUnder(s, heading) }) {
			p.ownHeading(s.Heading)
			p.writeProse(s.Text)
		}
	}
}

func (p *page) writeProse(english string) {
	for _, line := range p.Lines(english) {
		switch {
		case line.Chars == "":
			p.out.WriteString(".PP\n")
		case line.Chars[0] == ' ':
			p.out.WriteString(".nf\n" + escape(line.Chars) + "\n.fi\n")
		default:
			p.out.WriteString(textLine(line))
		}
	}
}
