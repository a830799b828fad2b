// The codec packages also define subclasses of Worker, which Node lacks. They are never
// instantiated, so the build substitutes this base class.
export default Object;
