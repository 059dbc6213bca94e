//! Reading and writing the host's memory.
//!
//! A host's struct is only ever copied as bytes, since it may be shorter than ours, or unaligned.
//! Each function here asks that its pointer be NULL, or valid for the bytes that the call is told of.

use std::ffi::{CStr, c_char};
use std::fmt::Display;
use std::ptr::{self, NonNull};
use std::slice;

use super::growable::Growable;
use super::status::{Failure, Outcome, Status};
use crate::schema::limits;

/// No struct will grow to this, so a larger size is an uninitialised one, and must not be followed.
const LARGEST_SIZE: usize = 4096;

pub(super) fn not_null<T>(pointer: *const T, name: &str) -> Outcome<NonNull<T>> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| Failure::invalid(name, "is NULL"))
}

/// A place for a result. Checking it apart from writing to it lets a call refuse before it changes anything.
pub(super) struct Out<T>(NonNull<T>);

impl<T> Out<T> {
    pub(super) unsafe fn new(pointer: *mut T, name: &str) -> Outcome<Self> {
        not_null(pointer, name).map(Self)
    }

    /// It cannot fail, and returns an `Outcome` so that it can end an export.
    pub(super) fn put(self, value: T) -> Outcome {
        // SAFETY: `new` was promised room for a `T`.
        unsafe { self.0.write_unaligned(value) };
        Ok(())
    }
}

/// A place for a growable struct, as long as the host's idea of it.
pub(super) struct SizedOut<T> {
    place: NonNull<T>,
    room: usize,
}

impl<T: Growable> SizedOut<T> {
    pub(super) unsafe fn new(pointer: *mut T, room: usize, name: &str) -> Outcome<Self> {
        let place = not_null(pointer, name)?;
        check_size::<T>(room).map_err(|problem| Failure::invalid("size", problem))?;
        Ok(Self { place, room })
    }

    pub(super) fn put(self, value: T) -> Outcome {
        // SAFETY: `new` was promised `room` bytes, and checked their number.
        unsafe { write_growable(self.place.as_ptr(), self.room, value) };
        Ok(())
    }
}

fn check_size<T: Growable>(size: usize) -> Result<(), String> {
    if (T::FIRST_SIZE..=LARGEST_SIZE).contains(&size) {
        return Ok(());
    }
    Err(format!("must be the size of the struct, {} to {LARGEST_SIZE} bytes, but is {size}", T::FIRST_SIZE))
}

fn check_element_size<T: Growable>(size: usize) -> Outcome {
    check_size::<T>(size).map_err(|problem| Failure::invalid("element_size", problem))
}

/// `room` must have passed `check_size`.
unsafe fn write_growable<T: Growable>(place: *mut T, room: usize, value: T) {
    let (bytes, known) = (place.cast::<u8>(), room.min(size_of::<T>()));
    // SAFETY: the caller promises `room` bytes, which hold at least the leading field.
    unsafe {
        bytes.copy_from_nonoverlapping(ptr::from_ref(&value).cast(), known);
        bytes.add(known).write_bytes(0, room - known);
        if let Some(size) = T::size_field(room) {
            bytes.cast::<u32>().write_unaligned(size as u32);
        }
    }
}

/// A place for a known number of growable structs, `element_size` bytes apart.
pub(super) struct RecordsOut<T> {
    start: *mut T,
    element_size: usize,
    count: usize,
}

impl<T: Growable> RecordsOut<T> {
    pub(super) unsafe fn new(start: *mut T, element_size: usize, count: usize, name: &str) -> Outcome<Self> {
        check_element_size::<T>(element_size)?;
        check_span(count, element_size, name)?;
        if count > 0 {
            not_null(start, name)?;
        }
        Ok(Self { start, element_size, count })
    }

    pub(super) fn put(&self, index: usize, record: T) {
        assert!(index < self.count);
        // SAFETY: `new` was promised this element, and checked its size.
        unsafe { write_growable(self.start.byte_add(index * self.element_size), self.element_size, record) };
    }
}

/// `start` must have room for the records, `element_size` bytes apart.
pub(super) unsafe fn write_records<T: Growable>(
    start: *mut T,
    element_size: usize,
    records: &[T],
    name: &str,
) -> Outcome {
    // SAFETY: the caller promises that room.
    let places = unsafe { RecordsOut::new(start, element_size, records.len(), name) }?;
    records.iter().enumerate().for_each(|(index, &record)| places.put(index, record));
    Ok(())
}

/// `start` must have room for the items.
pub(super) unsafe fn write_array<T: Copy>(start: *mut T, items: &[T], name: &str) -> Outcome {
    if !items.is_empty() {
        let bytes = not_null(start, name)?.as_ptr().cast::<u8>();
        // SAFETY: the caller promises that room. Copying bytes needs no alignment.
        unsafe { bytes.copy_from_nonoverlapping(items.as_ptr().cast(), size_of_val(items)) };
    }
    Ok(())
}

pub(super) unsafe fn read_value<T: Copy>(pointer: *const T, name: &str) -> Outcome<T> {
    // SAFETY: the caller promises a `T`.
    Ok(unsafe { not_null(pointer, name)?.read_unaligned() })
}

pub(super) unsafe fn read_optional<T: Copy>(pointer: *const T) -> Option<T> {
    // SAFETY: the caller promises a `T`.
    (!pointer.is_null()).then(|| unsafe { pointer.read_unaligned() })
}

/// Fields that the host's struct lacks are zero, which always means the behaviour before they came.
pub(super) unsafe fn read_desc<T: Growable>(pointer: *const T, name: &str) -> Outcome<T> {
    // SAFETY: a descriptor starts with its size.
    let size = unsafe { read_value(pointer.cast::<u32>(), name) }? as usize;
    check_size::<T>(size).map_err(|problem| {
        Failure::invalid(&format!("{name}.size"), format!("{problem}: its _init function sets it"))
    })?;
    // SAFETY: the caller promises as many bytes as the struct says that it has.
    from_host_bytes(unsafe { slice::from_raw_parts(pointer.cast::<u8>(), size) }, name)
}

/// NULL stands for the defaults.
pub(super) unsafe fn read_optional_desc<T: Growable + Default>(pointer: *const T, name: &str) -> Outcome<T> {
    // SAFETY: the caller promises a descriptor.
    if pointer.is_null() { Ok(T::default()) } else { unsafe { read_desc(pointer, name) } }
}

/// An array of growable structs. NULL is an empty one.
pub(super) unsafe fn read_records<T: Growable>(
    pointer: *const T,
    element_size: usize,
    count: usize,
    name: &str,
) -> Outcome<Vec<T>> {
    if count == 0 {
        return Ok(Vec::new());
    }
    check_element_size::<T>(element_size)?;
    check_span(count, element_size, name)?;
    // SAFETY: the caller promises `count` elements of that size, whose product was checked above.
    let bytes = unsafe { read_array(pointer.cast::<u8>(), count * element_size, name) }?;
    let mut records = room_for(count)?;
    for (index, element) in bytes.chunks_exact(element_size).enumerate() {
        records.push(from_host_bytes(element, format_args!("{name}[{index}]"))?);
    }
    Ok(records)
}

fn from_host_bytes<T: Growable>(bytes: &[u8], name: impl Display) -> Outcome<T> {
    let (known, unknown) = bytes.split_at(bytes.len().min(size_of::<T>()));
    if let Some(index) = unknown.iter().position(|&byte| byte != 0) {
        let byte = known.len() + index;
        let message = format!("{name} sets a field at byte {byte}, which needs a later release of Spook");
        return Err(Failure::new(Status::UNSUPPORTED, message));
    }
    // SAFETY: any bytes are a valid `T`, and no more are written than it has.
    unsafe {
        let mut value: T = std::mem::zeroed();
        let place = ptr::from_mut(&mut value);
        place.cast::<u8>().copy_from_nonoverlapping(known.as_ptr(), known.len());
        if let Some(size) = T::size_field(size_of::<T>()) {
            place.cast::<u32>().write(size as u32);
        }
        Ok(value)
    }
}

/// The host chooses the count, so running out of memory is its error and must not abort.
pub(super) fn room_for<T>(count: usize) -> Outcome<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).map_err(|_| {
        Failure::new(Status::OUT_OF_RESOURCES, format!("count is {count}, too many for memory"))
    })?;
    Ok(items)
}

/// NULL is an empty array.
pub(super) unsafe fn read_array<'a, T>(pointer: *const T, count: usize, name: &str) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_span(count, size_of::<T>(), name)?;
    if !not_null(pointer, name)?.is_aligned() {
        return Err(Failure::invalid(name, format!("must be aligned to {} bytes", align_of::<T>())));
    }
    // SAFETY: the caller promises `count` elements, and the rest was checked above.
    Ok(unsafe { slice::from_raw_parts(pointer, count) })
}

/// A count past the limit is most likely a negative one, or was never set, and must not be followed.
pub(super) fn check_span(count: usize, stride: usize, name: &str) -> Outcome {
    let most =
        if stride == 1 { limits::STORED_BYTES } else { limits::ELEMENTS }.min(isize::MAX as usize / stride);
    if count <= most {
        return Ok(());
    }
    Err(Failure::invalid(
        name,
        format!("cannot hold {count} elements, {stride} bytes apart: the most is {most}"),
    ))
}

pub(super) unsafe fn read_name<'a>(pointer: *const c_char) -> Outcome<&'a str> {
    // SAFETY: the caller promises a NUL-terminated string.
    unsafe { read_text(pointer, "name") }
}

pub(super) unsafe fn read_text<'a>(pointer: *const c_char, name: &str) -> Outcome<&'a str> {
    // SAFETY: the caller promises a NUL-terminated string.
    let text = unsafe { CStr::from_ptr(not_null(pointer, name)?.as_ptr()) };
    text.to_str().map_err(|_| Failure::invalid(name, format!("must be UTF-8, but is {text:?}")))
}

/// A host's array to fill, by the header's rule for arrays.
pub(super) struct ArrayOut<T> {
    start: *mut T,
    capacity: usize,
    count: Out<usize>,
}

impl<T: Copy> ArrayOut<T> {
    pub(super) unsafe fn new(start: *mut T, capacity: usize, count: *mut usize, name: &str) -> Outcome<Self> {
        if capacity > 0 {
            not_null(start, name)?;
        }
        // SAFETY: the caller promises room for a count.
        Ok(Self { start, capacity, count: unsafe { Out::new(count, "count") }? })
    }

    /// Stores the count, and returns where to write unless only the count was asked for.
    fn reserve(self, needed: usize) -> Outcome<Option<*mut T>> {
        self.count.put(needed)?;
        if !self.start.is_null() && self.capacity < needed {
            let message = format!("capacity is {}, but {needed} is needed", self.capacity);
            return Err(Failure::new(Status::BUFFER_TOO_SMALL, message));
        }
        Ok((!self.start.is_null()).then_some(self.start))
    }

    pub(super) fn put_slice(self, items: &[T]) -> Outcome {
        // SAFETY: `new` was promised room for `capacity` elements, which is enough.
        self.reserve(items.len())?.map_or(Ok(()), |start| unsafe { write_array(start, items, "the array") })
    }

    /// For a call whose status has other news to give than that the array is too short.
    pub(super) fn put_what_fits(self, items: &[T]) -> Outcome {
        let (count, fitting) = (Out(self.count.0), items.len().min(self.capacity));
        self.put_slice(&items[..fitting])?;
        count.put(items.len())
    }

    pub(super) fn put(self, items: impl Iterator<Item = T>) -> Outcome {
        self.put_slice(&items.collect::<Vec<T>>())
    }

    /// For items that must not be made unless the host gets them.
    pub(super) fn put_if_wanted(self, items: impl ExactSizeIterator<Item = T>) -> Outcome {
        let Some(start) = self.reserve(items.len())? else { return Ok(()) };
        // SAFETY: `new` was promised room for `capacity` elements, which is enough.
        unsafe { write_array(start, &items.collect::<Vec<T>>(), "the array") }
    }

    /// The promise to `new` must have been of elements of `element_size` bytes.
    pub(super) unsafe fn put_records(self, element_size: usize, records: &[T]) -> Outcome
    where
        T: Growable,
    {
        check_element_size::<T>(element_size)?;
        match self.reserve(records.len())? {
            // SAFETY: the capacity is enough for the records.
            Some(start) => unsafe { write_records(start, element_size, records, "the array") },
            None => Ok(()),
        }
    }
}

impl<T: Growable> ArrayOut<T> {
    /// Like `put_records`, for records that may be too many to hold: `make` emits them twice, to be counted and then
    /// to be written.
    pub(super) unsafe fn put_emitted(
        self,
        element_size: usize,
        make: impl Fn(&mut dyn FnMut(T)) -> Outcome,
    ) -> Outcome {
        check_element_size::<T>(element_size)?;
        let mut count = 0;
        make(&mut |_| count += 1)?;
        let Some(start) = self.reserve(count)? else { return Ok(()) };
        // SAFETY: the capacity is enough for the records.
        let (places, mut index) = (unsafe { RecordsOut::new(start, element_size, count, "the array") }?, 0);
        make(&mut |record| {
            places.put(index, record);
            index += 1;
        })
    }
}

impl ArrayOut<c_char> {
    pub(super) fn put_text(self, text: &str) -> Outcome {
        self.put(text.bytes().chain([0]).map(|byte| byte as c_char))
    }
}
