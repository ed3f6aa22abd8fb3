/**
 * @generated SignedSource<<052fa1e41dbfd343cfecde82bd335974>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskFieldsQuery$variables = {
  companyUuid: string;
};
export type RiskFieldsQuery$data = {
  readonly riskTypes: {
    readonly nodes: ReadonlyArray<{
      readonly label: string;
      readonly value: string;
    }>;
  } | null | undefined;
  readonly tags: {
    readonly nodes: ReadonlyArray<{
      readonly label: string;
      readonly value: string;
    }>;
  } | null | undefined;
};
export type RiskFieldsQuery = {
  response: RiskFieldsQuery$data;
  variables: RiskFieldsQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "companyUuid"
  }
],
v1 = {
  "kind": "Literal",
  "name": "first",
  "value": 1000
},
v2 = [
  (v1/*:: as any*/)
],
v3 = {
  "alias": "value",
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v4 = {
  "alias": "label",
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v5 = [
  (v3/*:: as any*/),
  (v4/*:: as any*/)
],
v6 = [
  {
    "fields": [
      {
        "kind": "Variable",
        "name": "companyUuid",
        "variableName": "companyUuid"
      }
    ],
    "kind": "ObjectValue",
    "name": "filter"
  },
  (v1/*:: as any*/)
],
v7 = [
  (v3/*:: as any*/),
  (v4/*:: as any*/),
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "id",
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "RiskFieldsQuery",
    "selections": [
      {
        "alias": null,
        "args": (v2/*:: as any*/),
        "concreteType": "RiskTypeConnection",
        "kind": "LinkedField",
        "name": "riskTypes",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "RiskType",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": (v5/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": "riskTypes(first:1000)"
      },
      {
        "alias": null,
        "args": (v6/*:: as any*/),
        "concreteType": "TagConnection",
        "kind": "LinkedField",
        "name": "tags",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Tag",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": (v5/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RiskFieldsQuery",
    "selections": [
      {
        "alias": null,
        "args": (v2/*:: as any*/),
        "concreteType": "RiskTypeConnection",
        "kind": "LinkedField",
        "name": "riskTypes",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "RiskType",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": (v7/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": "riskTypes(first:1000)"
      },
      {
        "alias": null,
        "args": (v6/*:: as any*/),
        "concreteType": "TagConnection",
        "kind": "LinkedField",
        "name": "tags",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Tag",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": (v7/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "902ad318c25998ab28a8fa232a77de04",
    "id": null,
    "metadata": {},
    "name": "RiskFieldsQuery",
    "operationKind": "query",
    "text": "query RiskFieldsQuery(\n  $companyUuid: UUID!\n) {\n  riskTypes(first: 1000) {\n    nodes {\n      value: id\n      label: name\n      id\n    }\n  }\n  tags(first: 1000, filter: {companyUuid: $companyUuid}) {\n    nodes {\n      value: id\n      label: name\n      id\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "df713569b73bf9efc66335dde62513e8";

export default node;
