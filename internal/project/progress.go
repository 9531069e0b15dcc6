package project

import (
	"slices"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/translate"
)

// Progress is how far one language has come. Wherever coverage is shown or
// required, it counts only the project's own texts.
type Progress struct {
	Own      Count
	Messages Count // the parser's
	Texts    []Text
}

// A Count is a number of texts, by state.
type Count struct {
	Total       int `json:"total"`
	Translated  int `json:"translated"`
	NeedsReview int `json:"needs_review"`
	Missing     int `json:"missing"`
}

// Percent returns the share that is translated.
func (c Count) Percent() float64 {
	if c.Total == 0 {
		return 100
	}
	return float64(100*c.Translated) / float64(c.Total)
}

// WholePercent rounds down, so that 100 means that all is done.
func (c Count) WholePercent() int { return int(c.Percent()) }

func (c *Count) add(state translate.State) {
	c.Total++
	switch state {
	case translate.Translated:
		c.Translated++
	case translate.NeedsReview:
		c.NeedsReview++
	case translate.Missing:
		c.Missing++
	}
}

// A Text is something to translate, and its translation.
type Text struct {
	English translate.Text
	translate.Translation
	Shipped bool // the translation comes with paramcat
}

// Progress returns the state of every text in a language.
func (p *Project) Progress(d *Document) Progress {
	var progress Progress
	shipped := messages.ParserDomain.ShippedIn(d.Lang.Fallbacks())
	for _, english := range p.Texts {
		t := Text{English: english, Translation: d.Sheet.Find(english)}
		count := &progress.Own
		if english.IsParsers() {
			count = &progress.Messages
			t.Shipped = t.State == translate.Missing && shipped[english.Key.ID] != ""
		}
		if t.Shipped {
			t.State = translate.Translated
			t.Text = shipped[english.Key.ID]
		}
		count.add(t.State)
		progress.Texts = append(progress.Texts, t)
	}
	return progress
}

// TextNoun returns what to call one of the project's own texts.
func (p *Project) TextNoun() string {
	onlyHelp := !slices.ContainsFunc(p.Texts, func(t translate.Text) bool { return t.Role != translate.Help && !t.IsParsers() })
	if onlyHelp && !p.features()[feature.Options] {
		return "parameter"
	}
	return "text"
}
