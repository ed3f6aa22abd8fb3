/**
 * @generated SignedSource<<7945d784f852dd817de4b27b7f021d4c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type TechniqueScreenQuery$variables = {
  companyUuid?: string | null | undefined;
  organisationUuid?: string | null | undefined;
  uuid: string;
  withWorkspace: boolean;
};
export type TechniqueScreenQuery$data = {
  readonly malwareFamilies: {
    readonly nodes: ReadonlyArray<{
      readonly name: string;
      readonly uuid: string;
    }>;
  } | null | undefined;
  readonly technique: {
    readonly attackId: string | null | undefined;
    readonly description: string;
    readonly isDemo: boolean;
    readonly name: string;
    readonly platforms: ReadonlyArray<string>;
    readonly tactics: ReadonlyArray<string>;
  } | null | undefined;
  readonly threatGroups: {
    readonly nodes: ReadonlyArray<{
      readonly name: string;
      readonly uuid: string;
    }>;
  } | null | undefined;
  readonly workspace_query?: {
    readonly " $fragmentSpreads": FragmentRefs<"workspace_query">;
  } | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"useFeeds_query">;
};
export type TechniqueScreenQuery = {
  response: TechniqueScreenQuery$data;
  variables: TechniqueScreenQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "companyUuid"
},
v1 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "organisationUuid"
},
v2 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "uuid"
},
v3 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "withWorkspace"
},
v4 = [
  {
    "kind": "Variable",
    "name": "uuid",
    "variableName": "uuid"
  }
],
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v6 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "attackId",
  "storageKey": null
},
v7 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "description",
  "storageKey": null
},
v8 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "tactics",
  "storageKey": null
},
v9 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "platforms",
  "storageKey": null
},
v10 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isDemo",
  "storageKey": null
},
v11 = [
  {
    "fields": [
      {
        "kind": "Variable",
        "name": "techniqueUuid",
        "variableName": "uuid"
      }
    ],
    "kind": "ObjectValue",
    "name": "filter"
  },
  {
    "kind": "Literal",
    "name": "first",
    "value": 1000
  },
  {
    "kind": "Literal",
    "name": "sort",
    "value": {
      "key": "NAME"
    }
  }
],
v12 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v13 = [
  (v12/*:: as any*/),
  (v5/*:: as any*/)
],
v14 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v15 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isMaster",
  "storageKey": null
},
v16 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "hasPendingTerms",
  "storageKey": null
},
v17 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "tier",
  "storageKey": null
},
v18 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "solid",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "contrast",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "text",
    "storageKey": null
  }
],
v19 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "light",
    "plural": false,
    "selections": (v18/*:: as any*/),
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "dark",
    "plural": false,
    "selections": (v18/*:: as any*/),
    "storageKey": null
  }
],
v20 = {
  "alias": null,
  "args": null,
  "concreteType": "Organisation",
  "kind": "LinkedField",
  "name": "organisation",
  "plural": false,
  "selections": [
    (v5/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "concreteType": "Theme",
      "kind": "LinkedField",
      "name": "theme",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "BrandColour",
          "kind": "LinkedField",
          "name": "primary",
          "plural": false,
          "selections": (v19/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "BrandColour",
          "kind": "LinkedField",
          "name": "secondary",
          "plural": false,
          "selections": (v19/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoDark",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoLight",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "badge",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    (v14/*:: as any*/)
  ],
  "storageKey": null
},
v21 = [
  (v12/*:: as any*/),
  (v5/*:: as any*/),
  (v14/*:: as any*/)
];
return {
  "fragment": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/),
      (v3/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "TechniqueScreenQuery",
    "selections": [
      {
        "condition": "withWorkspace",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "fragment": {
              "kind": "InlineFragment",
              "selections": [
                {
                  "args": null,
                  "kind": "FragmentSpread",
                  "name": "workspace_query"
                }
              ],
              "type": "Query",
              "abstractKey": null
            },
            "kind": "AliasedInlineFragmentSpread",
            "name": "workspace_query"
          }
        ]
      },
      {
        "args": null,
        "kind": "FragmentSpread",
        "name": "useFeeds_query"
      },
      {
        "alias": null,
        "args": (v4/*:: as any*/),
        "concreteType": "Technique",
        "kind": "LinkedField",
        "name": "technique",
        "plural": false,
        "selections": [
          (v5/*:: as any*/),
          (v6/*:: as any*/),
          (v7/*:: as any*/),
          (v8/*:: as any*/),
          (v9/*:: as any*/),
          (v10/*:: as any*/)
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v11/*:: as any*/),
        "concreteType": "ThreatGroupConnection",
        "kind": "LinkedField",
        "name": "threatGroups",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ThreatGroup",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": (v13/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v11/*:: as any*/),
        "concreteType": "MalwareConnection",
        "kind": "LinkedField",
        "name": "malwareFamilies",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Malware",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": (v13/*:: as any*/),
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
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v3/*:: as any*/),
      (v2/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "TechniqueScreenQuery",
    "selections": [
      {
        "condition": "withWorkspace",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              (v14/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "userId",
                "storageKey": null
              },
              (v12/*:: as any*/),
              (v5/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "email",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isAdmin",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isCustomer",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "roles",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "permissions",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "vipPersonUuid",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isPasswordChangeRequired",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isMfaRequired",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isMfaEnabled",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isSingleSignOn",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isImpersonating",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "avatarUrl",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unreadNotificationCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unreadReleaseNoteCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "openSupportRequestCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Company",
                "kind": "LinkedField",
                "name": "company",
                "plural": false,
                "selections": [
                  (v14/*:: as any*/),
                  (v12/*:: as any*/),
                  (v5/*:: as any*/),
                  (v15/*:: as any*/),
                  (v16/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Licence",
                    "kind": "LinkedField",
                    "name": "licence",
                    "plural": false,
                    "selections": [
                      (v17/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  (v20/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": [
              {
                "kind": "Variable",
                "name": "companyUuid",
                "variableName": "companyUuid"
              },
              {
                "kind": "Variable",
                "name": "organisationUuid",
                "variableName": "organisationUuid"
              }
            ],
            "concreteType": "Workspace",
            "kind": "LinkedField",
            "name": "workspace",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Company",
                "kind": "LinkedField",
                "name": "company",
                "plural": false,
                "selections": [
                  (v14/*:: as any*/),
                  (v12/*:: as any*/),
                  (v5/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isActive",
                    "storageKey": null
                  },
                  (v15/*:: as any*/),
                  (v16/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "hasDataAccess",
                    "storageKey": null
                  },
                  {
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
                        "name": "value",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Licence",
                    "kind": "LinkedField",
                    "name": "licence",
                    "plural": false,
                    "selections": [
                      (v17/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "expiresAt",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "isExpired",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "needsAdmin",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "accessRequestedAt",
                    "storageKey": null
                  },
                  (v20/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "ScopeProfile",
                    "kind": "LinkedField",
                    "name": "scopeProfile",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "concreteType": "ScopeStep",
                        "kind": "LinkedField",
                        "name": "steps",
                        "plural": true,
                        "selections": [
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "isDone",
                            "storageKey": null
                          }
                        ],
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Organisation",
                "kind": "LinkedField",
                "name": "organisation",
                "plural": false,
                "selections": [
                  (v14/*:: as any*/),
                  (v12/*:: as any*/),
                  (v5/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ]
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "Feed",
        "kind": "LinkedField",
        "name": "feeds",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "key",
            "storageKey": null
          },
          (v5/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "attribution",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "attributionUrl",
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
            "name": "isFailing",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "entryCount",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "loadedAt",
            "storageKey": null
          },
          (v14/*:: as any*/)
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v4/*:: as any*/),
        "concreteType": "Technique",
        "kind": "LinkedField",
        "name": "technique",
        "plural": false,
        "selections": [
          (v5/*:: as any*/),
          (v6/*:: as any*/),
          (v7/*:: as any*/),
          (v8/*:: as any*/),
          (v9/*:: as any*/),
          (v10/*:: as any*/),
          (v14/*:: as any*/)
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v11/*:: as any*/),
        "concreteType": "ThreatGroupConnection",
        "kind": "LinkedField",
        "name": "threatGroups",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ThreatGroup",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": (v21/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v11/*:: as any*/),
        "concreteType": "MalwareConnection",
        "kind": "LinkedField",
        "name": "malwareFamilies",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Malware",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": (v21/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "fae4c4ab48a5b4e54a1c45f0bfbed783",
    "id": null,
    "metadata": {},
    "name": "TechniqueScreenQuery",
    "operationKind": "query",
    "text": "query TechniqueScreenQuery(\n  $companyUuid: UUID\n  $organisationUuid: UUID\n  $withWorkspace: Boolean!\n  $uuid: UUID!\n) {\n  ...workspace_query @include(if: $withWorkspace)\n  ...useFeeds_query\n  technique(uuid: $uuid) {\n    name\n    attackId\n    description\n    tactics\n    platforms\n    isDemo\n    id\n  }\n  threatGroups(filter: {techniqueUuid: $uuid}, sort: {key: NAME}, first: 1000) {\n    nodes {\n      uuid\n      name\n      id\n    }\n  }\n  malwareFamilies(filter: {techniqueUuid: $uuid}, sort: {key: NAME}, first: 1000) {\n    nodes {\n      uuid\n      name\n      id\n    }\n  }\n}\n\nfragment SetupProgress_company on Company {\n  scopeProfile {\n    steps {\n      isDone\n    }\n  }\n}\n\nfragment theme_theme on Theme {\n  primary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  secondary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  logoDark\n  logoLight\n  badge\n}\n\nfragment useFeeds_query on Query {\n  feeds {\n    key\n    name\n    attribution\n    attributionUrl\n    isEnabled\n    isFailing\n    entryCount\n    loadedAt\n    id\n  }\n}\n\nfragment useShellBrand_organisation on Organisation {\n  name\n  theme {\n    ...theme_theme\n  }\n}\n\nfragment workspace_query on Query {\n  viewer {\n    id\n    userId\n    uuid\n    name\n    email\n    isAdmin\n    isCustomer\n    roles\n    permissions\n    vipPersonUuid\n    isPasswordChangeRequired\n    isMfaRequired\n    isMfaEnabled\n    isSingleSignOn\n    isImpersonating\n    avatarUrl\n    unreadNotificationCount\n    unreadReleaseNoteCount\n    openSupportRequestCount\n    company {\n      id\n      uuid\n      name\n      isMaster\n      hasPendingTerms\n      licence {\n        tier\n      }\n      organisation {\n        ...useShellBrand_organisation\n        id\n      }\n    }\n  }\n  workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {\n    company {\n      id\n      uuid\n      name\n      isActive\n      isMaster\n      hasPendingTerms\n      hasDataAccess\n      threatScore {\n        value\n      }\n      licence {\n        tier\n        expiresAt\n        isExpired\n      }\n      needsAdmin\n      accessRequestedAt\n      organisation {\n        name\n        ...useShellBrand_organisation\n        id\n      }\n      ...SetupProgress_company\n    }\n    organisation {\n      id\n      uuid\n      name\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "a653420a4887e3dbefdf257c6211faf5";

export default node;
