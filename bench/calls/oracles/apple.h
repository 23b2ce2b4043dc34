// What code for Apple's platforms takes for granted, and GNUstep's headers lack. objc.py includes it first.
#ifdef __OBJC__
#define __weak
#define TARGET_OS_MAC 1
#define TARGET_OS_OSX 1
#define __block
#import <Foundation/Foundation.h>
#undef __block

#define API_AVAILABLE(...)
#define API_UNAVAILABLE(...)
#define API_DEPRECATED(...)
#define API_DEPRECATED_WITH_REPLACEMENT(...)
#define DEPRECATED_ATTRIBUTE
#define DEPRECATED_MSG_ATTRIBUTE(...)
#define NS_SWIFT_NAME(...)
#define NS_SWIFT_UNAVAILABLE(...)
#define NS_SWIFT_SENDABLE
#define NS_SWIFT_NOTHROW
#define NS_REFINED_FOR_SWIFT
#define NS_DESIGNATED_INITIALIZER
#define NS_UNAVAILABLE
#define NS_NOESCAPE
#define NS_REQUIRES_SUPER
#define NS_STRING_ENUM
#define NS_EXTENSIBLE_STRING_ENUM
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM
#define NS_ERROR_ENUM(domain, name) NS_ENUM(NSInteger, name)
#define NS_CLOSED_ENUM NS_ENUM
#define CF_RETURNS_RETAINED
#define IBOutlet
#define IBAction void
#define __unused
#define __deprecated
#define __deprecated_msg(...)

typedef void (^dispatch_block_t)(void);
typedef long dispatch_once_t, dispatch_time_t;
typedef id dispatch_queue_t, dispatch_group_t, dispatch_semaphore_t, dispatch_source_t;
void dispatch_once(dispatch_once_t *, dispatch_block_t);
void dispatch_async(dispatch_queue_t, dispatch_block_t);
void dispatch_sync(dispatch_queue_t, dispatch_block_t);
dispatch_queue_t dispatch_get_main_queue(void);

typedef NSSize CGSize;
typedef NSRect CGRect;
typedef NSPoint CGPoint;
typedef const void *CFTypeRef, *CFStringRef, *CFDataRef, *CFArrayRef, *CFDictionaryRef, *CGImageRef, *CGContextRef;

typedef const void *CGImageSourceRef, *CGColorSpaceRef, *SecTrustRef;
typedef NSUInteger NSURLRequestNetworkServiceType;

@interface NSImage : NSObject
@end
@interface NSColor : NSObject
@end
@interface NSView : NSObject
@end
@interface NSImageView : NSView
@end
@interface NSManagedObject : NSObject
@end
@interface XCTestExpectation : NSObject
- (void)fulfill;
@end
@interface XCTestCase : NSObject
- (XCTestExpectation *)expectationWithDescription:(NSString *)description;
@end
#endif
