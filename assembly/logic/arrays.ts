// Typed views of static memory. They compile to plain loads and stores. Make one with `changetype`: a call, even an
// inlined one, would turn its constant address into a variable that is set at the start.

@unmanaged
export class Table<T> {
  @inline @operator("[]")
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  @inline @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()), value);
  }

  @inline
  clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, (<usize>length) << alignof<T>());
  }
}
