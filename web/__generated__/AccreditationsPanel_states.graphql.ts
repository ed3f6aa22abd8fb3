/**
 * @generated SignedSource<<37e7db68b74489a10e2351927a9f8ba7>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Accreditation = "CYBER_ESSENTIALS" | "GDPR" | "ISO_27001" | "ISO_9001" | "PCI_DSS" | "SOC_2";
export type AccreditationStatus = "ACTIVE" | "EXPIRED" | "SELF_DECLARED" | "UNKNOWN" | "VERIFIED";
import type { FragmentRefs } from "relay-runtime";
export type AccreditationsPanel_states$data = ReadonlyArray<{
  readonly accreditation: Accreditation;
  readonly expiresOn: string | null | undefined;
  readonly isOwn: boolean;
  readonly label: string;
  readonly reason: string;
  readonly status: AccreditationStatus;
  readonly url: string | null | undefined;
  readonly " $fragmentType": "AccreditationsPanel_states";
}>;
export type AccreditationsPanel_states$key = ReadonlyArray<{
  readonly " $data"?: AccreditationsPanel_states$data;
  readonly " $fragmentSpreads": FragmentRefs<"AccreditationsPanel_states">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "AccreditationsPanel_states",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "accreditation",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "label",
      "storageKey": null
    },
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
      "name": "reason",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "url",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "expiresOn",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isOwn",
      "storageKey": null
    }
  ],
  "type": "SupplierAccreditation",
  "abstractKey": null
};

(node as any).hash = "d87d62502ea2b2399e09d413f7fafd03";

export default node;
