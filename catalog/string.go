package catalog

// String is the kind of any text.
type String struct{}

// Name implements [Kind].
func (String) Name() KindName { return "string" }

// Parse implements [Kind].
func (String) Parse(text string) (Value, error) { return Value(text), checkText("the value", text) }

// Contains implements [Kind].
func (String) Contains(Value) bool { return true }

// Domain implements [Kind].
func (String) Domain() Domain { return Domain{} }

func (k String) withDomain(Domain) Kind { return k }

func (String) validate(p *Param) []error { return []error{p.checkDefault()} }

func (String) covers(other Kind, _ Value) bool { return !other.Domain().Switch }
