/**
 * @generated SignedSource<<9f2c2ddc223ee9e394bbe730b24e7375>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AssetGraphNodeType = "DOMAIN" | "IP_ADDRESS" | "ORPHANED_IP_ADDRESSES" | "PORT" | "SHARED_IP_ADDRESSES" | "SUB_DOMAIN";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type GraphView_graph$data = {
  readonly domainUuid: string | null | undefined;
  readonly domains: ReadonlyArray<{
    readonly label: string;
    readonly uuid: string;
  }>;
  readonly isTruncated: boolean;
  readonly nodes: ReadonlyArray<{
    readonly detail: string | null | undefined;
    readonly key: string;
    readonly label: string;
    readonly parentKeys: ReadonlyArray<string>;
    readonly riskCount: number;
    readonly severity: Severity | null | undefined;
    readonly type: AssetGraphNodeType;
  }>;
  readonly " $fragmentType": "GraphView_graph";
};
export type GraphView_graph$key = {
  readonly " $data"?: GraphView_graph$data;
  readonly " $fragmentSpreads": FragmentRefs<"GraphView_graph">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "label",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "GraphView_graph",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "AssetGraphDomain",
      "kind": "LinkedField",
      "name": "domains",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uuid",
          "storageKey": null
        },
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "domainUuid",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isTruncated",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "AssetGraphNode",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "key",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "parentKeys",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "type",
          "storageKey": null
        },
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "detail",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "riskCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "severity",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "AssetGraph",
  "abstractKey": null
};
})();

(node as any).hash = "bdb506031b380d56fa3e8274fe659295";

export default node;
