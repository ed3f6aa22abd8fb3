/**
 * @generated SignedSource<<8a28c00e3b11c64841ddadec0434a9d9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type EvidencePart = "CERTIFICATE" | "DNS" | "DOMAIN_RECORD" | "HOST_RECORD" | "PAGE" | "SCREENSHOT";
export type EvidenceStatus = "COMPLETE" | "FAILED" | "GATHERING" | "PARTIAL" | "SKIPPED";
export type MailStatus = "FAILED" | "HELD" | "QUEUED" | "SENT";
export type TakedownParty = "HOST" | "REGISTRAR";
import type { FragmentRefs } from "relay-runtime";
export type ContactsPanel_takedown$data = {
  readonly contacts: ReadonlyArray<{
    readonly emails: ReadonlyArray<string>;
    readonly name: string | null | undefined;
    readonly party: TakedownParty;
    readonly phones: ReadonlyArray<string>;
    readonly resource: string;
  }>;
  readonly evidence: ReadonlyArray<{
    readonly note: string | null | undefined;
    readonly part: EvidencePart;
  }> | null | undefined;
  readonly evidenceStatus: EvidenceStatus;
  readonly host: string;
  readonly id: string;
  readonly noticeDrafts: ReadonlyArray<{
    readonly body: string;
    readonly party: TakedownParty;
    readonly recipient: string;
    readonly subject: string;
  }> | null | undefined;
  readonly notices: ReadonlyArray<{
    readonly createdAt: string;
    readonly party: TakedownParty;
    readonly status: MailStatus;
  }> | null | undefined;
  readonly " $fragmentType": "ContactsPanel_takedown";
};
export type ContactsPanel_takedown$key = {
  readonly " $data"?: ContactsPanel_takedown$data;
  readonly " $fragmentSpreads": FragmentRefs<"ContactsPanel_takedown">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "party",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ContactsPanel_takedown",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "host",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "evidenceStatus",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "TakedownEvidence",
      "kind": "LinkedField",
      "name": "evidence",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "part",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "note",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "AbuseContact",
      "kind": "LinkedField",
      "name": "contacts",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "resource",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "emails",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "phones",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "TakedownNotice",
      "kind": "LinkedField",
      "name": "notices",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "status",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "createdAt",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "TakedownNoticeDraft",
      "kind": "LinkedField",
      "name": "noticeDrafts",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "recipient",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "subject",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "body",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Takedown",
  "abstractKey": null
};
})();

(node as any).hash = "f688f5a2ed784f966f78fe3e56d0a03c";

export default node;
