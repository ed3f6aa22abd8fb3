/**
 * @generated SignedSource<<bd1143b2e64ae2a8e0db2bbd4b5f54b5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type CheckType = "BRAND_CHECK" | "DARK_WEB_CHECK" | "DISCOVERY_CHECK" | "OSINT_CHECK" | "RESEARCH_TEAM" | "VULNERABILITY_CHECK";
export type CheckUpdateInput = {
  description?: string | null | undefined;
  frequency?: number | null | undefined;
  id: string;
  isEnabled?: boolean | null | undefined;
  isPro?: boolean | null | undefined;
  isVisibleToCustomers?: boolean | null | undefined;
  maxTargetsPerRun?: number | null | undefined;
  name?: string | null | undefined;
  type?: CheckType | null | undefined;
};
export type CheckDrawerMutation$variables = {
  input: CheckUpdateInput;
};
export type CheckDrawerMutation$data = {
  readonly checkUpdate: {
    readonly check: {
      readonly " $fragmentSpreads": FragmentRefs<"CheckDrawer_check">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type CheckDrawerMutation = {
  response: CheckDrawerMutation$data;
  variables: CheckDrawerMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "field",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "CheckDrawerMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "CheckPayload",
        "kind": "LinkedField",
        "name": "checkUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Check",
            "kind": "LinkedField",
            "name": "check",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "CheckDrawer_check"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CheckDrawerMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "CheckPayload",
        "kind": "LinkedField",
        "name": "checkUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Check",
            "kind": "LinkedField",
            "name": "check",
            "plural": false,
            "selections": [
              (v3/*:: as any*/),
              (v4/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "description",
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
                "name": "frequency",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "maxTargetsPerRun",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isPro",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isEnabled",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isVisibleToCustomers",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "jobClass",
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
                "name": "lastCheckedAt",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Plugin",
                "kind": "LinkedField",
                "name": "plugins",
                "plural": true,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "slug",
                    "storageKey": null
                  },
                  (v4/*:: as any*/),
                  (v3/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "aa663920bc2961ab2359f513bf3deaf7",
    "id": null,
    "metadata": {},
    "name": "CheckDrawerMutation",
    "operationKind": "mutation",
    "text": "mutation CheckDrawerMutation(\n  $input: CheckUpdateInput!\n) {\n  checkUpdate(input: $input) {\n    check {\n      ...CheckDrawer_check\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nfragment CheckDrawer_check on Check {\n  id\n  name\n  description\n  type\n  frequency\n  maxTargetsPerRun\n  isPro\n  isEnabled\n  isVisibleToCustomers\n  jobClass\n  status\n  lastCheckedAt\n  plugins {\n    slug\n    name\n    id\n  }\n}\n"
  }
};
})();

(node as any).hash = "f3127d3bfc4437e31e900ad6fead535b";

export default node;
