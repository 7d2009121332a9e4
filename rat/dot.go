package rat

// Dot returns the sum of xs[i] × ys[i]; ys must be at least as long as xs.
//
// It takes fewer gcds than Mul and Add, since it keeps one common denominator
// for as long as that fits a word, and cancels once at the end.
func Dot(xs, ys []Rat) Rat {
	var spilled Rat
	num, den := int64(0), int64(1)
	for i, x := range xs {
		if n, d, fits := addProduct(num, den, x, ys[i]); fits {
			num, den = n, d
		} else {
			spilled = spilled.Add(x.Mul(ys[i]))
		}
	}
	return spilled.Add(New(num, den))
}

// addProduct returns num/den + x × y, not in lowest terms.
func addProduct(num, den int64, x, y Rat) (n, d int64, fits bool) {
	top, topFits := mul(x.num, y.num)
	bottom, bottomFits := mul(x.den(), y.den())
	if x.wide != nil || y.wide != nil || !topFits || !bottomFits {
		return 0, 0, false
	}
	if bottom != den {
		common := gcd(den, bottom)
		var numFits, denFits bool
		top, topFits = mul(top, den/common)
		num, numFits = mul(num, bottom/common)
		den, denFits = mul(den, bottom/common)
		if !topFits || !numFits || !denFits {
			return 0, 0, false
		}
	}
	n, fits = add(num, top)
	return n, den, fits
}
