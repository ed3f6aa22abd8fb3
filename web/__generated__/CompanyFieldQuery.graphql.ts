/**
 * @generated SignedSource<<9014180425aeb39ee57c32eb51df8004>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type CompanyFieldQuery$variables = {
  search?: string | null | undefined;
};
export type CompanyFieldQuery$data = {
  readonly companies: {
    readonly nodes: ReadonlyArray<{
      readonly hasDataAccess: boolean;
      readonly id: string;
      readonly name: string;
    }>;
  } | null | undefined;
};
export type CompanyFieldQuery = {
  response: CompanyFieldQuery$data;
  variables: CompanyFieldQuery$variables;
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
    "alias": null,
    "args": [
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
        "value": 200
      }
    ],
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
            "name": "name",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "hasDataAccess",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "CompanyFieldQuery",
    "selections": (v1/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CompanyFieldQuery",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "946b4ca09a91096eaa3e6fc650eebfa8",
    "id": null,
    "metadata": {},
    "name": "CompanyFieldQuery",
    "operationKind": "query",
    "text": "query CompanyFieldQuery(\n  $search: String\n) {\n  companies(first: 200, filter: {search: $search}) {\n    nodes {\n      id\n      name\n      hasDataAccess\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "e6edb26c5eecf0475e7c50d1fe986724";

export default node;
