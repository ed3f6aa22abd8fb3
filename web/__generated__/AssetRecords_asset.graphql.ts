/**
 * @generated SignedSource<<ad392e5fa4d1d079e0d97e0361ea1ece>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type DnsRecordType = "A" | "AAAA" | "CAA" | "CNAME" | "MX" | "NS" | "PTR" | "TXT";
import type { FragmentRefs } from "relay-runtime";
export type AssetRecords_asset$data = {
  readonly records: ReadonlyArray<{
    readonly firstSeenAt: string;
    readonly type: DnsRecordType;
    readonly uuid: string;
    readonly value: string;
  }> | null | undefined;
  readonly " $fragmentType": "AssetRecords_asset";
};
export type AssetRecords_asset$key = {
  readonly " $data"?: AssetRecords_asset$data;
  readonly " $fragmentSpreads": FragmentRefs<"AssetRecords_asset">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AssetRecords_asset",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "DnsRecord",
      "kind": "LinkedField",
      "name": "records",
      "plural": true,
      "selections": [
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
          "name": "type",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "value",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "firstSeenAt",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Asset",
  "abstractKey": null
};

(node as any).hash = "8ac718ff9cb4986a9a99e37af9938320";

export default node;
