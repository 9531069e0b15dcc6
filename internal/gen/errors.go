package gen

import (
	"slices"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
)

// Wordings is the constants that a parser's own code refers to, in any language.
type Wordings struct {
	Kinds   []messages.Error
	Errors  []ErrorWording
	Remarks []messages.Message
}

// An ErrorWording is the English of one kind of error. The last that fits is used.
type ErrorWording struct {
	Kind        string
	OnlyOptions bool // it is not for a parameter
	English     string
}

// LongestKind returns the length of the longest constant in Go, after which gofmt aligns the comments.
func (w Wordings) LongestKind() int {
	return slices.Max(lists.Map(w.Kinds, func(kind messages.Error) int { return len(prose.CamelCase(kind.Name)) }))
}

// WordingsFor returns those that some features need.
func WordingsFor(features feature.Set) Wordings {
	w := Wordings{
		Kinds:   lists.Filter(messages.Errors, func(e messages.Error) bool { return features.Meets(e.Needs) }),
		Remarks: messages.UsedBy(features, messages.Remarks),
	}
	for _, e := range w.Kinds {
		for i, message := range messages.UsedBy(features, e.Words) {
			w.Errors = append(w.Errors, ErrorWording{e.Name, i > 0, message.English})
		}
	}
	return w
}
