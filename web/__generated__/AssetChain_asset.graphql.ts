/**
 * @generated SignedSource<<8d58b8479e8befbd266f1e713937e347>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AssetRelation = "ADDRESS" | "ALIAS" | "CERTIFICATE_LOG" | "CERTIFICATE_NAME" | "MAIL_SERVER" | "NAME_SERVER" | "OPEN_PORT" | "PAGE_LINK" | "RANGE_MEMBER" | "REPOSITORY" | "REVERSE_DNS" | "RUNS" | "SERVES" | "WORD_LIST";
export type AssetReview = "APPROVED" | "REJECTED";
export type AssetStanding = "DEPENDENCY" | "GONE" | "IN_SCOPE" | "OUT_OF_SCOPE" | "PENDING";
export type AssetType = "DOMAIN" | "GIT_REPOSITORY" | "IP_ADDRESS" | "IP_RANGE" | "PORT" | "SOCIAL_MEDIA_ACCOUNT" | "SOFTWARE" | "STORAGE_BUCKET" | "SUB_DOMAIN" | "WEB_APPLICATION";
import type { FragmentRefs } from "relay-runtime";
export type AssetChain_asset$data = {
  readonly chain: ReadonlyArray<{
    readonly endedAt: string | null | undefined;
    readonly evidence: string;
    readonly firstSeenAt: string;
    readonly from: {
      readonly isDeclared: boolean;
      readonly isSeed: boolean;
      readonly label: string;
      readonly standing: AssetStanding;
      readonly type: AssetType;
      readonly uuid: string;
      readonly value: string;
    } | null | undefined;
    readonly lastSeenAt: string;
    readonly relation: AssetRelation;
    readonly uuid: string;
  }> | null | undefined;
  readonly isDeclared: boolean;
  readonly isImported: boolean;
  readonly isMonitored: boolean;
  readonly isSeed: boolean;
  readonly label: string;
  readonly review: AssetReview | null | undefined;
  readonly standing: AssetStanding;
  readonly standingReason: string | null | undefined;
  readonly type: AssetType;
  readonly uuid: string;
  readonly value: string;
  readonly " $fragmentType": "AssetChain_asset";
};
export type AssetChain_asset$key = {
  readonly " $data"?: AssetChain_asset$data;
  readonly " $fragmentSpreads": FragmentRefs<"AssetChain_asset">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "type",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "label",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "value",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "standing",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isSeed",
  "storageKey": null
},
v6 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isDeclared",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AssetChain_asset",
  "selections": [
    (v0/*:: as any*/),
    (v1/*:: as any*/),
    (v2/*:: as any*/),
    (v3/*:: as any*/),
    (v4/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "standingReason",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "review",
      "storageKey": null
    },
    (v5/*:: as any*/),
    (v6/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isImported",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isMonitored",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "AssetLink",
      "kind": "LinkedField",
      "name": "chain",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "relation",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "evidence",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "firstSeenAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "lastSeenAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "endedAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Asset",
          "kind": "LinkedField",
          "name": "from",
          "plural": false,
          "selections": [
            (v0/*:: as any*/),
            (v1/*:: as any*/),
            (v2/*:: as any*/),
            (v3/*:: as any*/),
            (v4/*:: as any*/),
            (v5/*:: as any*/),
            (v6/*:: as any*/)
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Asset",
  "abstractKey": null
};
})();

(node as any).hash = "a20f265b252654ee95756dfc07abb49f";

export default node;
