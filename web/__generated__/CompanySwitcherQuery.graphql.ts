/**
 * @generated SignedSource<<176fc278eaf27733168fd2c38a64b503>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type Grade = "A" | "B" | "C" | "D";
export type CompanySwitcherQuery$variables = {
  search?: string | null | undefined;
};
export type CompanySwitcherQuery$data = {
  readonly companies: {
    readonly nodes: ReadonlyArray<{
      readonly hasDataAccess: boolean;
      readonly name: string;
      readonly threatScore: {
        readonly grade: Grade;
        readonly value: number;
      } | null | undefined;
      readonly uuid: string;
    }>;
  } | null | undefined;
};
export type CompanySwitcherQuery = {
  response: CompanySwitcherQuery$data;
  variables: CompanySwitcherQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "search"
  }
],
v1 = [
  {
    "fields": [
      {
        "kind": "Variable",
        "name": "search",
        "variableName": "search"
      }
    ],
    "kind": "ObjectValue",
    "name": "filter"
  },
  {
    "kind": "Literal",
    "name": "first",
    "value": 50
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "hasDataAccess",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "concreteType": "ThreatScore",
  "kind": "LinkedField",
  "name": "threatScore",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "grade",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "value",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "CompanySwitcherQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "CompanyConnection",
        "kind": "LinkedField",
        "name": "companies",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Company",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
              (v4/*:: as any*/),
              (v5/*:: as any*/)
            ],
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
    "name": "CompanySwitcherQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "CompanyConnection",
        "kind": "LinkedField",
        "name": "companies",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Company",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
              (v4/*:: as any*/),
              (v5/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "38b5c3789445ff5c599ffdac00950306",
    "id": null,
    "metadata": {},
    "name": "CompanySwitcherQuery",
    "operationKind": "query",
    "text": "query CompanySwitcherQuery(\n  $search: String\n) {\n  companies(first: 50, filter: {search: $search}) {\n    nodes {\n      uuid\n      name\n      hasDataAccess\n      threatScore {\n        grade\n        value\n      }\n      id\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "a5bbd4111a28f6bd6d6b909e603bc06f";

export default node;
