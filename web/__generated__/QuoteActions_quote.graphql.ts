/**
 * @generated SignedSource<<bce9df1a5c9f6b5a860a15722026e99f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Currency = "GBP" | "USD";
export type QuoteStatus = "ACCEPTED" | "DECLINED" | "DRAFT" | "EXPIRED" | "SENT" | "WITHDRAWN";
import type { FragmentRefs } from "relay-runtime";
export type QuoteActions_quote$data = {
  readonly contactEmail: string;
  readonly contactName: string;
  readonly currency: Currency;
  readonly id: string;
  readonly pricing: {
    readonly total: string;
  } | null | undefined;
  readonly status: QuoteStatus;
  readonly uuid: string;
  readonly validUntil: string;
  readonly " $fragmentType": "QuoteActions_quote";
};
export type QuoteActions_quote$key = {
  readonly " $data"?: QuoteActions_quote$data;
  readonly " $fragmentSpreads": FragmentRefs<"QuoteActions_quote">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "QuoteActions_quote",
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
      "name": "uuid",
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
      "name": "contactName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "contactEmail",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "currency",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "validUntil",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "QuotePricing",
      "kind": "LinkedField",
      "name": "pricing",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "total",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Quote",
  "abstractKey": null
};

(node as any).hash = "6860673a410b6cda963eace9d4ff9f79";

export default node;
