/**
 * @generated SignedSource<<a7b0c62d7588fcac32806c105821e9be>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type IdentityType = "EMPLOYEE" | "EXTERNAL" | "MIXED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type Explorer_graph$data = {
  readonly isTruncated: boolean;
  readonly links: ReadonlyArray<{
    readonly from: string;
    readonly riskUuid: string;
    readonly severity: Severity;
    readonly to: string;
  }>;
  readonly people: ReadonlyArray<{
    readonly department: string | null | undefined;
    readonly identityType: IdentityType;
    readonly isVip: boolean;
    readonly label: string;
    readonly uuid: string;
  }>;
  readonly risks: ReadonlyArray<{
    readonly isGuarded: boolean;
    readonly label: string;
    readonly severity: Severity;
    readonly uuid: string;
  }>;
  readonly totalCount: number;
  readonly " $fragmentType": "Explorer_graph";
};
export type Explorer_graph$key = {
  readonly " $data"?: Explorer_graph$data;
  readonly " $fragmentSpreads": FragmentRefs<"Explorer_graph">;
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
  "name": "label",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "severity",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Explorer_graph",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "totalCount",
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
      "concreteType": "PeopleGraphPerson",
      "kind": "LinkedField",
      "name": "people",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        (v1/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "department",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "identityType",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isVip",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PeopleGraphRisk",
      "kind": "LinkedField",
      "name": "risks",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        (v1/*:: as any*/),
        (v2/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isGuarded",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PeopleGraphLink",
      "kind": "LinkedField",
      "name": "links",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "from",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "to",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "riskUuid",
          "storageKey": null
        },
        (v2/*:: as any*/)
      ],
      "storageKey": null
    }
  ],
  "type": "PeopleGraph",
  "abstractKey": null
};
})();

(node as any).hash = "581174f1b99bd8b81adc15ed003dca1c";

export default node;
