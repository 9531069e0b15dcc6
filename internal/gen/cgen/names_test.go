package cgen_test

import (
	"testing"

	"github.com/paramcat/paramcat/internal/gen/cgen"
)

func TestPrefixesThatAreTakenAreRefused(t *testing.T) {
	for prefix, good := range map[string]bool{"params": true, "solver": true, "opt": true, "time": false, "stat": false, "int": false, "option_row": false} {
		if err := cgen.CheckPrefix(prefix); (err == nil) != good {
			t.Errorf("%s: got %v", prefix, err)
		}
	}
}
