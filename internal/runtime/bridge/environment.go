package bridge

import "github.com/spf13/cobra"

func afterFlags(cmd *cobra.Command) error {
	if options := optionsOf(cmd); options != nil && options[0].AfterFlags != nil {
		defer excuseOptionsThatAreSet(cmd)
		return options[0].AfterFlags(cmd)
	}
	return nil
}

// readEnvironment applies the variables to every Params that a tree's flags store into.
func readEnvironment(root *cobra.Command) (err error) {
	isDone := make(map[*binding]bool)
	walk(root, func(cmd *cobra.Command) {
		for _, v := range optionsOf(cmd) {
			if err == nil && v.ReadEnvironment != nil && !isDone[v.binding] {
				isDone[v.binding] = true
				err = v.ReadEnvironment()
			}
		}
	})
	return err
}
