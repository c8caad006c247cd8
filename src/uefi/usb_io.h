/* The USB I/O protocol, which gnu-efi lacks. The firmware gives each interface a handle with one.
 */
#pragma once

#include "uefi/uefi.h"

#define USB_IO_GUID                                                                                \
    ((EFI_GUID){0x2b2f68d6, 0x0cd2, 0x44cf, {0x8e, 0x8b, 0xbb, 0xa2, 0x0b, 0x1b, 0x5b, 0x75}})
/* On a host controller that the firmware has started. */
#define USB_HOST_GUID                                                                              \
    ((EFI_GUID){0x3e745226, 0x9818, 0x45b6, {0xa2, 0xac, 0xd7, 0xcd, 0x0e, 0x8b, 0xa2, 0xbc}})

enum { USB_RESULT_STALL = 0x02 };
typedef enum UsbDirection { USB_DATA_IN, USB_DATA_OUT, USB_NO_DATA } UsbDirection;

typedef struct UsbRequest {
    uint8_t type, request;
    uint16_t value, index, length;
} UsbRequest;

typedef struct __attribute__((packed)) UsbDeviceDescriptor {
    uint8_t length, type;
    uint16_t usb_version;
    uint8_t class, subclass, protocol, packet_size;
    uint16_t vendor, product, version;
    uint8_t maker_string, product_string, serial_string, configuration_count;
} UsbDeviceDescriptor;

typedef struct UsbInterfaceDescriptor {
    uint8_t length, type, number, alternate, endpoint_count, class, subclass, protocol, string;
} UsbInterfaceDescriptor;

typedef struct __attribute__((packed)) UsbEndpointDescriptor {
    uint8_t length, type, address, attributes;
    uint16_t packet_size;
    uint8_t interval;
} UsbEndpointDescriptor;

typedef EFI_STATUS(EFIAPI *UsbCallback)(void *data, UINTN length, void *context, UINT32 result);

typedef struct UsbIo UsbIo;
struct UsbIo {
    EFI_STATUS(EFIAPI *ControlTransfer)
    (UsbIo *, UsbRequest *, UsbDirection, UINT32 timeout_ms, void *data, UINTN length,
     UINT32 *result);
    void *BulkTransfer;
    EFI_STATUS(EFIAPI *AsyncInterruptTransfer)
    (UsbIo *, UINT8 endpoint, BOOLEAN is_new, UINTN interval_ms, UINTN length, UsbCallback,
     void *context);
    EFI_STATUS(EFIAPI *SyncInterruptTransfer)
    (UsbIo *, UINT8 endpoint, void *data, UINTN *length, UINTN timeout_ms, UINT32 *result);
    void *IsochronousTransfer, *AsyncIsochronousTransfer;
    EFI_STATUS(EFIAPI *GetDeviceDescriptor)(UsbIo *, UsbDeviceDescriptor *);
    void *GetConfigDescriptor;
    EFI_STATUS(EFIAPI *GetInterfaceDescriptor)(UsbIo *, UsbInterfaceDescriptor *);
    EFI_STATUS(EFIAPI *GetEndpointDescriptor)(UsbIo *, UINT8 index, UsbEndpointDescriptor *);
    void *GetStringDescriptor, *GetSupportedLanguages;
    EFI_STATUS(EFIAPI *PortReset)(UsbIo *);
};

_Static_assert(sizeof(UsbRequest) == 8, "a setup packet");
_Static_assert(sizeof(UsbDeviceDescriptor) == 18, "a device descriptor");
_Static_assert(sizeof(UsbInterfaceDescriptor) == 9, "an interface descriptor");
_Static_assert(sizeof(UsbEndpointDescriptor) == 7, "an endpoint descriptor");
_Static_assert(offsetof(UsbIo, GetDeviceDescriptor) == 6 * sizeof(void *), "the seventh member");
_Static_assert(offsetof(UsbIo, GetEndpointDescriptor) == 9 * sizeof(void *), "the tenth member");
_Static_assert(sizeof(UsbIo) == 13 * sizeof(void *), "thirteen members");
