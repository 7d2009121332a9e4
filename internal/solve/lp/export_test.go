package lp

import "context"

func (p *Problem) exact(ctx context.Context) *program {
	e, _ := p.inWholeNumbers(ctx)
	return e
}

// MaximizeFrom is Maximize as if floating point had come up with this basis.
func (p *Problem) MaximizeFrom(ctx context.Context, basis []Var) (*Solution, error) {
	return p.exact(ctx).optimize(ctx, basis)
}

// RoughBasis returns what floating point takes for optimal.
func (p *Problem) RoughBasis(ctx context.Context) []Var { return p.exact(ctx).inFloats().optimize(ctx) }
