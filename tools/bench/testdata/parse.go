// This sets up the parameters and parses five of them, a given number of times.
package main

import (
	"log"
	"os"
	"strconv"

	"github.com/spf13/pflag"

	"bench/params"
)

func main() {
	var generated, flags []string
	for _, s := range []string{"align-threshold=50", "max-unroll-times=4", "max-inline-insns-auto=20", "l1-cache-size=32", "vect-epilogues-nomask=0"} {
		generated, flags = append(generated, "--param="+s), append(flags, "--"+s)
	}
	infos := params.Describe(params.Language{})
	times, err := strconv.Atoi(os.Args[2])
	for i := 0; i < times && err == nil; i++ {
		if os.Args[1] == "generated" {
			p := params.Defaults()
			_, err = p.Parse(generated)
			continue
		}
		set := pflag.NewFlagSet("", pflag.ContinueOnError)
		for _, info := range infos {
			set.Int(info.Name, 0, info.Help)
		}
		err = set.Parse(flags)
	}
	if err != nil {
		log.Fatal(err)
	}
}
