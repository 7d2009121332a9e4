package lp

import "context"

// MaximizeFrom is Maximize as if floating point had come up with this basis.
func (p *Problem) MaximizeFrom(ctx context.Context, basis []Var) (*Solution, error) {
	return p.inWholeNumbers().optimize(ctx, basis)
}

// RoughBasis returns what floating point takes for optimal.
func (p *Problem) RoughBasis(ctx context.Context) []Var {
	return p.inWholeNumbers().inFloats().optimize(ctx)
}

// FollowExactly is Follow as if floating point had lost the path.
func (p *Problem) FollowExactly(ctx context.Context, path Path) (*Solution, error) {
	return p.inWholeNumbers().follow(ctx, path)
}
