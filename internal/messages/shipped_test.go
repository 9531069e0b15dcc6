package messages_test

import (
	"testing"

	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/optimizer/message"
)

func TestEveryShippedLanguageHasEveryMessage(t *testing.T) {
	if got := messages.ShippedLanguages(); len(got) < 6 {
		t.Fatalf("only %v ship", got)
	}
	for domain, list := range map[messages.Domain][]messages.Message{messages.ParserDomain: messages.All(), messages.OptimizerDomain: message.Domain} {
		for _, lang := range messages.ShippedLanguages() {
			texts := domain.Shipped(lang)
			for _, m := range list {
				if texts[m.English] == "" {
					t.Errorf("%s/%s.po has no usable translation of %q", lang, domain, m.English)
				}
			}
		}
	}
}
