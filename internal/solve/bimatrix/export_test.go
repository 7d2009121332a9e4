package bimatrix

var Corners = corners
